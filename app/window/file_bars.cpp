#include "app/window/file_bars.h"

#include "app/document/document_files.h"
#include "app/document/open_document.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

namespace sightline {

FileBars::FileBars(OpenDocument& document, DocumentFiles& files)
    : m_open(document), m_files(files), m_recovery(new Notice{Notice::Look::ClosableBar}),
      m_notes(new Notice{Notice::Look::ClosableBar}) {
    auto* disk = new Notice{Notice::Look::Bar};
    auto* source = new Notice{Notice::Look::ClosableBar};
    column(this, {}, 1, {m_recovery, disk, source, m_notes});
    connect(&files.watch(), &DiskWatch::asked, disk, &Notice::setMessage);
    connect(&files.sources(), &SourceWatch::warned, source, &Notice::setMessage);
    connect(&files, &DocumentFiles::opened, this, [this] {
        constexpr int longest = 400;
        const QString notes = qt(m_open.document().notes).simplified();
        m_notes->setMessage(notes.isEmpty()
                                ? std::nullopt
                                : std::optional{Message{notes.size() > longest ? notes.left(longest) + "…" : notes}});
    });
}

void FileBars::keepWorkSafe() {
    m_autosave.emplace(m_open, [this] { return m_files.title(); });
    m_copies = RecoveryCopy::abandoned();
    offerNextCopy();
}

void FileBars::hideNotes() {
    m_notes->setMessage({});
}

void FileBars::offerNextCopy() {
    if (m_copies.empty())
        return m_recovery->setMessage({});
    const auto next = [this] {
        m_copies.erase(m_copies.begin());
        offerNextCopy();
    };
    const auto discard = [this, next] {
        m_copies.front().discard();
        next();
    };
    const auto recover = [this, next] {
        if (m_files.restore(m_copies.front()) && m_autosave->takeOver(m_copies.front()))
            next();
    };
    const RecoveryCopy& copy = m_copies.front();
    m_recovery->setMessage(Message{.text = tr("Sightline ended with unsaved work on “%1”, from %2.")
                                               .arg(copy.title, QLocale{}.toString(copy.written, QLocale::ShortFormat)),
                                   .remedy = tr("Recover it"),
                                   .run = recover,
                                   .alternative = tr("Discard it"),
                                   .runAlternative = discard});
    m_recovery->setFocus(); // So that no stray key discards it.
}

} // namespace sightline
