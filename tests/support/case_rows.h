#pragma once

#include <QTest>

namespace stagescope::test {

/// A row of data for each case, under its name, with its place as the column "index".
void addCaseRows(const auto& cases) {
    QTest::addColumn<int>("index");
    for (int index = 0; const auto& each : cases)
        QTest::newRow(each.name) << index++;
}

} // namespace stagescope::test
