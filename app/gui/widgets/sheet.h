#pragma once

#include "gui/session/item.h"

#include <QTextBrowser>
#include <QUrl>

namespace stagescope::gui {

class Session;

/// Rich text. It can only be made by escaping, so that a name from a model always stays text.
class Rich {
public:
    Rich() = default;
    Rich(const QString& text);

    static Rich bold(const Rich& text);
    static Rich coloured(const Rich& text, const QColor& colour);
    static Rich faint(const Rich& text);
    static Rich code(const Rich& text);
    /// Links, which a SheetView follows.
    static Rich link(const QString& text, const Item& item);
    static Rich link(StageRef stage);
    static Rich link(DataRef data);
    static Rich passLink(std::string_view pass);
    static Rich commandLink(const QString& text, const QString& id);

    friend Rich operator+(const Rich& left, const Rich& right) { return markUp(left.html_ + right.html_); }
    /// Fills the lowest placeholder. Fill rich text in last: a name in it may look like a placeholder.
    Rich arg(const Rich& value) const { return markUp(html_.arg(value.html_)); }
    /// Adds a line.
    Rich& operator<<(const Rich& line);

    bool isEmpty() const { return html_.isEmpty(); }
    const QString& html() const { return html_; }

private:
    static Rich markUp(QString html);
    static Rich anchor(const QString& text, const QString& scheme, const QString& target);

    QString html_;
};

/// A page of headings, paragraphs and labelled values. Whatever is empty is left out.
class Sheet {
public:
    void title(const Rich& text, const Rich& subtitle);
    /// It appears only if something follows it.
    void section(const QString& heading);
    void paragraph(const Rich& text);
    void row(const QString& label, const Rich& value);
    /// A row of a table with columns of its own, under `titles` if it is the first.
    void cells(const QStringList& titles, const std::vector<Rich>& values);
    QString html() const;

private:
    void append(const QString& html, bool isRow);

    QString html_;
    QString heading_;
    bool inTable_ = false;
};

class SheetView : public QTextBrowser {
    Q_OBJECT
public:
    SheetView(Session& session, const QString& accessibleName);
    void setSheet(const Sheet& sheet);

signals:
    void commandRequested(const QString& id);

private:
    void follow(const QUrl& link);

    Session& session_;
    QString shown_;
};

} // namespace stagescope::gui
