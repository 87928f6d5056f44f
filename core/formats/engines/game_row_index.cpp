#include "core/formats/engines/game_row_index.h"

#include "core/formats/grids/optional_members.h"
#include "core/model/attachments.h"
#include "core/model/things/thing_names.h"

namespace sightline {

GameRowIndex::GameRowIndex(const GameFiles& files) {
    for (const GameTable& table : gameTables())
        for (const bool areNew : {false, true})
            for (const GameFiles::Row& row : files.tables.findOrDefault(table.key).rows)
                if (row.exported.isNull() == areNew)
                    add(table, row);
}

std::string GameRowIndex::nameOf(const std::string& table, const std::string& id) const {
    const auto found = m_things.find({table, lowered(id)});
    return found == m_things.end() || id.empty() ? id : found->second.name();
}

std::string GameRowIndex::baseOf(const Value& cells) const {
    std::vector<std::string> attachments;
    for (const Value& id : listIn(cells, "attachments"))
        attachments.push_back(nameOf("attachments", id.text() ? *id.text() : id.summary()));
    return fittingOf(nameOf("weapons", textIn(cells, "based_on")), attachments);
}

void GameRowIndex::add(const GameTable& table, const GameFiles::Row& row) {
    const Value& cells = row.exported.isNull() ? row.cells : row.exported;
    const Path holder = holderOf(table, cells);
    const std::string& id = textIn(cells, "id");
    Path thing = holder / textIn(cells, "display_name");
    if (table.blank.position())
        thing = holder / m_counts[holder]++;
    else if (thing.name().empty() || m_counts[thing]++ > 0) // A copied row may still have its original's name.
        thing = holder / id;
    if (const double number = numberIn(row.exported, "display_name"); table.blank.position() && number >= 1) {
        thing = holder / static_cast<std::size_t>(std::min(number - 1, 1e6));
        m_counts[holder] = *thing.position() + 1;
    }
    m_things.try_emplace({table.key, lowered(id)}, thing);
    m_rows.emplace(&row, std::move(thing));
}

Path GameRowIndex::holderOf(const GameTable& table, const Value& cells) const {
    if (table.blank.size() == 2)
        return {table.key};
    const auto parent =
        textIn(cells, "parent").empty() ? m_things.end() : m_things.find({"states", lowered(textIn(cells, "parent"))});
    if (parent != m_things.end() && table.ownerKey() == "machines" && parent->second.size() < limits::nesting / 2)
        return parent->second / table.key;
    const std::string& owner = textIn(cells, nounFor(table.blank.first(2)));
    return {table.ownerKey(), nameOf(table.ownerKey(), owner), table.blank.key(2)};
}

} // namespace sightline
