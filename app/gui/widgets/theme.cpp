#include "gui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>
#include <QThread>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>

namespace stagescope::gui {

bool isDarkTheme() {
    // Only the UI thread may read the palette, so workers get what it saw last.
    static std::atomic<bool> dark;
    if (QThread::currentThread() == QApplication::instance()->thread())
        dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
}

const Theme& theme() {
    static const Theme kLight{0xf5f6f8, 0xffffff, 0xaab1bb, 0x1d232b, 0x69727e, 0x7b8491, 0x1668dc, 0x1a8a4a,
                              0xb07400, 0x9a4a8f, 0x1b7a5a, 0xa15c00, 0xc62817, 0x0b8fa8, 0x6f42c1};
    static const Theme kDark{0x1b1e23, 0x2b3038, 0x59616d, 0xe4e7eb, 0x9aa3af, 0x838c99, 0x5aa2ff, 0x4cc38a,
                             0xe8b339, 0xd98fcf, 0x56c7a2, 0xf0ad4e, 0xff7363, 0x3fd0e8, 0xb79cff};
    return isDarkTheme() ? kDark : kLight;
}

void setDarkTheme(bool dark) {
    const QColor window = dark ? 0x272b32 : 0xeceef1;
    QPalette palette(dark ? QColor(0x353a43) : QColor(0xf4f5f7), window);
    const QColor text = dark ? 0xe4e7eb : 0x1d232b;
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(text, window, 0.6));
    }
    palette.setColor(QPalette::PlaceholderText, blended(text, window, 0.4));
    palette.setColor(QPalette::Base, dark ? 0x1f2228 : 0xffffff);
    palette.setColor(QPalette::AlternateBase, dark ? 0x24282f : 0xf7f8fa);
    palette.setColor(QPalette::Highlight, dark ? 0x2f5f9e : 0x2f6fd0);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? 0x79b4ff : 0x1559b7);
    QApplication::setPalette(palette);
}

QColor engineColour(StageCategory engine) {
    switch (engine) {
    case StageCategory::Hardware:
        return 0x33589a;
    case StageCategory::Shave:
        return 0x1c7c6c;
    case StageCategory::Dma:
        return 0x91691c;
    case StageCategory::Special:
        return 0x78808b;
    case StageCategory::Source:
        break;
    }
    return 0x4b5360;
}

QColor heatColour(double level) {
    static const std::array<QColor, 5> kStops{0x32306b, 0x34618d, 0x21918c, 0x6cc462, 0xf5e032};
    const double position = (std::isnan(level) ? 0 : std::clamp(level, 0.0, 1.0)) * (kStops.size() - 1);
    const auto stop = std::min(static_cast<std::size_t>(position), kStops.size() - 2);
    return blended(kStops[stop], kStops[stop + 1], position - static_cast<double>(stop));
}

double errorLevel(double error) {
    return 1 + std::log10(error) / 4;
}

QColor textColourOn(const QColor& fill) {
    return 0.299 * fill.red() + 0.587 * fill.green() + 0.114 * fill.blue() > 140 ? QColor(0x14181d) : Qt::white;
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QFont pixelFont(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

QIcon icon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QSvgRenderer renderer(file.readAll().replace("currentColor", theme().text.name().toLatin1()));
    QIcon result;
    for (const int size : {18, 36, 72}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        renderer.render(&painter);
        painter.end();
        result.addPixmap(pixmap);
    }
    return result;
}

} // namespace stagescope::gui
