#include "app/window/manual.h"

#include "widgets/common/controls.h"
#include "widgets/theme/theme.h"

#include <QDesktopServices>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>

namespace sightline {
namespace {

constexpr int manualWidth = 860;
constexpr int manualMargin = 24;

/// Makes each picture as wide as the text at most. Qt's own scaling would make its labels unreadable.
class PageBrowser final : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture{(name.path().contains("samples/") ? ":/" : ":/docs/pictures/") + name.fileName()};
        const int widest = qRound((manualWidth - 3 * manualMargin) * devicePixelRatioF());
        if (picture.width() > widest)
            picture = picture.scaledToWidth(widest, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

/// Qt's Markdown gives headings no anchors, so they get those that links to them use.
void layOutHeading(const QTextBlock& heading) {
    QTextBlockFormat room;
    room.setTopMargin(heading.position() > 0 ? 22 : 0);
    room.setBottomMargin(6);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(QRegularExpression{R"([^\w -])"}).replace(' ', '-')});
    QTextCursor cursor{heading};
    cursor.mergeBlockFormat(room);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

void layOutParagraph(const QTextBlock& paragraph) {
    const auto isCode = [](const QTextBlock& block) {
        return block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
    };
    QTextBlockFormat format;
    format.setNonBreakableLines(false);
    format.setTopMargin(0);
    format.setBottomMargin(isCode(paragraph) && isCode(paragraph.next()) ? 0 : 9);
    QTextCursor{paragraph}.mergeBlockFormat(format);
}

void layOutTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderBrush(theme().line);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(12);
    table.setFormat(format);
}

} // namespace

Manual::Manual(QWidget* window) : QWidget(window, Qt::Window), m_browser(new PageBrowser) {
    setWindowTitle(tr("Sightline's manual"));
    setAttribute(Qt::WA_StyledBackground);
    m_browser->setAccessibleName(tr("Manual"));
    m_browser->setOpenLinks(false);
    QToolButton* back = textButton(tr("Back"), "link");
    QToolButton* contents = textButton(tr("Contents"), "link");
    back->setEnabled(false);
    QHBoxLayout* buttons = row(nullptr, {manualMargin - 6, 6, 6, 6}, 6, {back, contents});
    buttons->addStretch();
    column(this, {}, 0, {buttons, {m_browser, 1}});
    connect(back, &QToolButton::clicked, m_browser, &QTextBrowser::backward);
    connect(contents, &QToolButton::clicked, this, [this] { showPage("README.md"); });
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_browser, &QTextBrowser::sourceChanged, this, &Manual::layOutPage);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(new QShortcut{Qt::Key_Escape, this}, &QShortcut::activated, this, &QWidget::close);
    resize(QSize{manualWidth, 720}.boundedTo(screen()->availableSize()));
}

Manual& Manual::of(QWidget& window) {
    auto* made = window.findChild<Manual*>();
    return *(made ? made : new Manual{&window});
}

void Manual::showPage(const QString& page) {
    show();
    follow("qrc:/docs/" + page);
    raise();
    activateWindow();
    m_browser->setFocus();
}

void Manual::follow(const QUrl& link) {
    const QUrl target = m_browser->source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    if (target.scheme() != "qrc" || !target.path().endsWith(".md") || !QFile::exists(':' + target.path()))
        return;
    m_browser->setSource(target);
    m_browser->scrollToAnchor(target.fragment());
}

void Manual::layOutPage() {
    QTextDocument& page = *m_browser->document();
    QTextCursor edit{&page};
    edit.beginEditBlock(); // Otherwise each change lays the whole page out again.
    page.setDocumentMargin(manualMargin);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0)
            layOutHeading(block);
        else if (!QTextCursor{block}.currentTable())
            layOutParagraph(block);
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            layOutTable(*table);
    edit.endEditBlock();
}

} // namespace sightline
