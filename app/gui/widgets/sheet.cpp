#include "gui/widgets/sheet.h"

#include "gui/session/session.h"
#include "gui/session/wording.h"
#include "gui/widgets/theme.h"

#include <QUrl>

#include <utility>

namespace stagescope::gui {

Rich::Rich(const QString& text) : html_(text.toHtmlEscaped().replace('\n', "<br>")) {}

Rich Rich::markUp(QString html) {
    Rich rich;
    rich.html_ = std::move(html);
    return rich;
}

Rich Rich::bold(const Rich& text) {
    return markUp("<b>" + text.html_ + "</b>");
}

Rich Rich::coloured(const Rich& text, const QColor& colour) {
    return text.isEmpty() ? text : markUp("<span style='color:" + colour.name() + "'>" + text.html_ + "</span>");
}

Rich Rich::faint(const Rich& text) {
    return coloured(text, theme().faint);
}

Rich Rich::code(const Rich& text) {
    return markUp("<span style='font-family:monospace; font-size:small'>" + text.html_ + "</span>");
}

Rich Rich::anchor(const QString& text, const QString& scheme, const QString& target) {
    return markUp("<a style='text-decoration:none' href='" + scheme + ':' + target.toUtf8().toHex() + "'>" +
                  Rich(text).html_ + "</a>");
}

Rich Rich::link(const QString& text, const Item& item) {
    if (const auto* stage = std::get_if<StageId>(&item))
        return anchor(text, "stage", QString::number(static_cast<int>(*stage)));
    if (const auto* data = std::get_if<DataId>(&item))
        return anchor(text, "tensor", QString::number(static_cast<int>(*data)));
    const auto* layer = std::get_if<SourceLayer>(&item);
    return layer != nullptr ? anchor(text, "layer", qs(layer->name)) : text;
}

Rich Rich::link(StageRef stage) {
    return stage ? link(qs(stage->name), stage.id()) : Rich();
}

Rich Rich::link(DataRef data) {
    return data ? link(qs(data->name), data.id()) : Rich();
}

Rich Rich::passLink(std::string_view pass) {
    return pass.empty() ? Rich() : anchor(qs(pass), "pass", qs(pass));
}

Rich Rich::commandLink(const QString& text, const QString& id) {
    return anchor(text, "command", id);
}

Rich& Rich::operator<<(const Rich& line) {
    html_ += (isEmpty() || line.isEmpty() ? "" : "<br>") + line.html_;
    return *this;
}

void Sheet::title(const Rich& text, const Rich& subtitle) {
    append("<div style='font-size:large; font-weight:600'>" + text.html() + "</div><div>" + subtitle.html() + "</div>",
           false);
}

void Sheet::section(const QString& heading) {
    heading_ = "<p style='margin-top:10px; margin-bottom:1px; font-size:small; font-weight:600'>" +
               Rich::faint(heading.toUpper()).html() + "</p>";
}

void Sheet::paragraph(const Rich& text) {
    if (!text.isEmpty())
        append("<p style='margin-top:3px; margin-bottom:3px'>" + text.html() + "</p>", false);
}

void Sheet::row(const QString& label, const Rich& value) {
    // The column widens for a word such as "acrossChannels", unless that would leave the values no room.
    constexpr int kLongestWholeWord = 20;
    const QString wrapping = label.contains(' ') || label.size() > kLongestWholeWord ? "normal" : "nowrap";
    if (!value.isEmpty())
        append("<tr><td width='37%' style='padding-right:6px; white-space:" + wrapping + "'>" +
                   Rich::faint(label).html() + "</td><td>" + value.html() + "</td></tr>",
               true);
}

void Sheet::cells(const QStringList& titles, const std::vector<Rich>& values) {
    QString html;
    if (!inTable_ || !heading_.isEmpty()) {
        for (const QString& title : titles)
            html += "<td><small>" + Rich::faint(title).html() + "</small></td>";
        html = "<tr>" + html + "</tr>";
    }
    html += "<tr>";
    for (const Rich& value : values)
        html += "<td><small>" + value.html() + "</small></td>";
    append(html + "</tr>", true);
}

void Sheet::append(const QString& html, bool isRow) {
    if (inTable_ && (!isRow || !heading_.isEmpty())) {
        html_ += "</table>";
        inTable_ = false;
    }
    html_ += std::exchange(heading_, {});
    if (isRow && !std::exchange(inTable_, true))
        html_ += "<table width='100%' cellspacing='0' cellpadding='1'>";
    html_ += html;
}

QString Sheet::html() const {
    return inTable_ ? html_ + "</table>" : html_;
}

SheetView::SheetView(Session& session, const QString& accessibleName) : session_(session) {
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, &SheetView::follow);
}

void SheetView::setSheet(const Sheet& sheet) {
    // The same page stays scrolled to where it is.
    if (const QString html = sheet.html(); std::exchange(shown_, html) != html)
        setHtml(html);
}

void SheetView::follow(const QUrl& link) {
    const QByteArray target = QByteArray::fromHex(link.path().toLatin1());
    if (link.scheme() == "stage")
        session_.select(static_cast<StageId>(target.toInt()));
    else if (link.scheme() == "tensor")
        session_.select(static_cast<DataId>(target.toInt()));
    else if (link.scheme() == "layer")
        session_.select(SourceLayer{target.toStdString()});
    else if (link.scheme() == "pass")
        session_.goTo(session_.passIndex(target.toStdString()));
    else
        emit commandRequested(QString::fromUtf8(target));
}

} // namespace stagescope::gui
