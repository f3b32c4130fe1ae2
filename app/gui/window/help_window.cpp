#include "gui/window/help_window.h"

#include "gui/widgets/panel.h"
#include "gui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace stagescope::gui {
namespace {

constexpr int kPictureWidth = 800;
constexpr int kListWidth = 210;
/// These come first, and the other pages by folder and name.
const QStringList kFirstPages{"guide/tutorial.md", "guide/recipes.md", "guide/window.md"};

QString anchorOf(const QString& heading) {
    static const QRegularExpression kPunctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(kPunctuation).replace(' ', '-');
}

QString titleOf(const QString& file) {
    QFile page(file);
    const QString line = page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readLine()) : QString();
    return line.startsWith("# ") ? line.mid(2).trimmed().remove('`') : QFileInfo(file).baseName();
}

void dressTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(false);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setBorder(0.5);
    format.setBorderBrush(theme().border);
    format.setCellPadding(4);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
}

} // namespace

HelpBrowser::HelpBrowser() {
    setAccessibleName(tr("Manual"));
    setOpenLinks(false);
    document()->setDocumentMargin(14);
    connect(this, &QTextBrowser::anchorClicked, this, &HelpBrowser::follow);
    connect(this, &QTextBrowser::sourceChanged, this, &HelpBrowser::dress);
}

void HelpBrowser::follow(const QUrl& link) {
    const QUrl target = source().resolved(link);
    if (target.isLocalFile() && target.path().endsWith(".md"))
        setSource(target);
    else
        QDesktopServices::openUrl(target);
}

QVariant HelpBrowser::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource)
        return QTextBrowser::loadResource(type, name);
    // The browser itself would scale without smoothing, which ruins a screenshot's text.
    QImage picture(source().resolved(name).toLocalFile());
    if (picture.width() > kPictureWidth) {
        picture = picture.scaledToWidth(qRound(kPictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
    }
    return picture;
}

void HelpBrowser::dress() {
    anchors_.clear();
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat spacing = block.blockFormat();
        QTextCursor cursor(block);
        if (spacing.headingLevel() > 0) {
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchors_.emplace_back(anchorOf(block.text()))});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
            spacing.setTopMargin(18);
            spacing.setBottomMargin(6);
        }
        spacing.setNonBreakableLines(false);
        cursor.setBlockFormat(spacing);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            dressTable(*table);
    edit.endEditBlock();
    // The browser scrolls to the top once it has said that the page has changed.
    QMetaObject::invokeMethod(
        this, [this] { scrollToAnchor(source().fragment()); }, Qt::QueuedConnection);
}

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), pages_(new QListWidget), browser_(new HelpBrowser) {
    setWindowTitle(tr("Manual"));
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(kListWidth);
    pages_->setWordWrap(true);
    pages_->setSpacing(2);
    auto* back = new QPushButton(tr("Back"));
    back->setShortcut(QKeySequence::Back);
    back->setAutoDefault(false);
    back->setEnabled(false);
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Find in this page"));
    search->setPlaceholderText(search->accessibleName());
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });

    auto* grid = new QGridLayout(this);
    grid->addWidget(back, 0, 0);
    grid->addWidget(search, 0, 1);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(browser_, 1, 1);
    resize(kListWidth + kPictureWidth + 140, 660);
    listPages();

    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(search, &QLineEdit::returnPressed, this, [this, search] { findNext(search->text()); });
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* item) { showPage(item->data(Qt::UserRole).toString()); });
    connect(browser_, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        const QSignalBlocker quiet(pages_);
        pages_->setCurrentIndex(
            pages_->model()
                ->match(pages_->model()->index(0, 0), Qt::UserRole, folder().relativeFilePath(page.toLocalFile()))
                .value(0));
    });
}

QDir HelpWindow::folder() {
    return QDir::cleanPath(QApplication::applicationDirPath() + "/../share/doc/stagescope/docs");
}

bool HelpWindow::showPage(const QString& page) {
    const QUrl target = QUrl::fromLocalFile(folder().path() + '/').resolved(QUrl(page));
    if (!QFileInfo::exists(target.toLocalFile()))
        return false;
    show();
    raise();
    browser_->setSource(target);
    return true;
}

void HelpWindow::listPages() {
    QStringList files = kFirstPages;
    for (const QString part : {"guide/", "reference/", "internals/"})
        for (const QString& name : QDir(folder().filePath(part)).entryList({"*.md"}, QDir::Files))
            files << part + name;
    files.removeDuplicates();
    for (const QString& file : files)
        if (folder().exists(file))
            (new QListWidgetItem(titleOf(folder().filePath(file)), pages_))->setData(Qt::UserRole, file);
}

void HelpWindow::findNext(const QString& words) {
    if (browser_->find(words))
        return;
    browser_->moveCursor(QTextCursor::Start);
    browser_->find(words);
}

} // namespace stagescope::gui
