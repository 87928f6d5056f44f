#include "app/window/manual.h"

#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sightline {

void showManual(QWidget* window) {
    auto* manual = new QTextBrowser{window};
    manual->setWindowFlag(Qt::Window);
    manual->setAttribute(Qt::WA_DeleteOnClose);
    manual->setWindowTitle(QObject::tr("Sightline's manual"));
    QString pages;
    for (const char* page : {":/editor.md", ":/grids.md", ":/blockout.md", ":/scenes.md", ":/routes.md",
                             ":/importing.md", ":/viewing.md", ":/navigation.md", ":/weapons.md", ":/machines.md",
                             ":/fights.md", ":/answers.md", ":/playtests.md", ":/game.md"})
        pages += QString::fromUtf8(resourceBytes(page)) + '\n';
    // Its pictures are of the window that is open behind it, and its links lead to files that are not here.
    manual->setMarkdown(pages.remove(QRegularExpression{R"(!\[.*\n)"})
                            .replace(QRegularExpression{R"(\[([^]]+)\]\(\S+\.md\S*\))"}, "\\1"));
    manual->document()->setDocumentMargin(24);
    QTextBlockFormat roomAbove;
    roomAbove.setTopMargin(22);
    for (QTextBlock block = manual->document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 && block.position() > 0)
            QTextCursor{block}.mergeBlockFormat(roomAbove);
    for (QTextFrame* frame : manual->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme().line);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
    manual->resize(780, 680);
    manual->show();
}

} // namespace sightline
