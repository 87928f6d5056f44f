#include "app/commands/command_palette.h"

#include "widgets/common/controls.h"
#include "widgets/common/result_table.h"
#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sightline {
namespace {

/// Only the text of most letters is measured, since a level may have many thousands of things.
int columnWidthFor(const std::vector<CommandPalette::Entry>& entries, QString CommandPalette::Entry::*text) {
    constexpr int margins = 40;
    const auto longest =
        std::ranges::max_element(entries, {}, [text](const auto& each) { return (each.*text).size(); });
    return margins + (longest == entries.end() ? 0 : QFontMetrics{uiFont()}.horizontalAdvance((*longest).*text));
}

} // namespace

CommandPalette::CommandPalette(QWidget* parent, const QString& prompt)
    : QFrame(parent, Qt::Popup), m_query(new QLineEdit), m_table(new ResultTable{tr("Matches")}) {
    setObjectName("palette");
    m_query->setPlaceholderText(prompt);
    m_query->setAccessibleName(m_query->placeholderText());
    m_table->setFocusPolicy(Qt::NoFocus);
    m_table->setEmptyText(tr("Nothing matches. Try fewer words."));
    column(this, {8, 8, 8, 8}, 6, {m_query, m_table});
    connect(m_query, &QLineEdit::textEdited, this, &CommandPalette::search);
    connect(m_table, &ResultTable::chosen, this, &CommandPalette::run);
}

void CommandPalette::offer(std::vector<Entry> entries) {
    m_entries = std::move(entries);
    fitToEntries();
    m_query->clear();
    search();
    const QWidget& owner = *parentWidget()->window();
    move(owner.mapToGlobal(QPoint{(owner.width() - width()) / 2, 44}));
    show();
    m_query->setFocus();
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_matches.empty() ||
        (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)) {
        QFrame::keyPressEvent(event);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_marked = (m_marked + (key == Qt::Key_Down ? 1 : m_matches.size() - 1)) % m_matches.size();
        m_table->setMarkedRow(m_marked);
    } else {
        run(m_marked);
    }
}

void CommandPalette::fitToEntries() {
    constexpr QSize usual{560, 380};
    constexpr int widest = 900;
    constexpr int widestNote = 300;
    constexpr int frameAndScrollBar = 32;
    const int notes = std::min(columnWidthFor(m_entries, &Entry::note), widestNote);
    const int wanted = columnWidthFor(m_entries, &Entry::name) + notes + frameAndScrollBar;
    m_table->setColumns({{.alignment = Qt::AlignLeft}, {.width = notes}});
    resize(std::clamp(wanted, usual.width(), widest), usual.height());
}

void CommandPalette::search() {
    const QString query = m_query->text().simplified();
    const QStringList words = query.split(' ');
    m_matches.clear();
    std::ranges::copy_if(m_entries, std::back_inserter(m_matches), [&](const Entry& entry) {
        return std::ranges::all_of(words, [&](const QString& word) {
            return entry.name.contains(word, Qt::CaseInsensitive) || entry.note.contains(word, Qt::CaseInsensitive);
        });
    });
    std::ranges::stable_sort(m_matches, std::greater{}, [&](const Entry& entry) {
        return std::array{
            entry.name.compare(query, Qt::CaseInsensitive) == 0, entry.name.startsWith(query, Qt::CaseInsensitive),
            entry.name.contains(' ' + query, Qt::CaseInsensitive), entry.name.contains(query, Qt::CaseInsensitive)};
    });
    m_table->setRows(m_matches.size(), [this](std::size_t match, std::size_t part) {
        return part == 0 ? ResultCell{m_matches[match].name} : ResultCell{m_matches[match].note, Tone::Dim};
    });
    m_marked = 0;
    m_table->setMarkedRow(m_marked);
}

void CommandPalette::run(std::size_t match) {
    hide();
    const auto chosen = m_matches[match].run; // It may offer other entries.
    chosen();
}

} // namespace sightline
