#pragma once

#include "core/formats/engines/game_files.h"

#include <map>

namespace sightline {

/// Says which thing each row of an export is of. A row that was exported stays with its thing, whatever its name now.
class GameRowIndex {
public:
    /// The files must outlive it.
    explicit GameRowIndex(const GameFiles& files);

    [[nodiscard]] const Path& thingOf(const GameFiles::Row& row) const { return m_rows.at(&row); }
    /// An id that no row has is taken for a name.
    [[nodiscard]] std::string nameOf(const std::string& table, const std::string& id) const;
    /// Returns the `based_on` that a weapon's cells give, such as "rifle+grip".
    [[nodiscard]] std::string baseOf(const Value& cells) const;

private:
    void add(const GameTable& table, const GameFiles::Row& row);
    /// Returns the table or the list that a row's thing is in.
    [[nodiscard]] Path holderOf(const GameTable& table, const Value& cells) const;

    std::map<const GameFiles::Row*, Path> m_rows;
    std::map<std::pair<std::string, std::string>, Path> m_things; ///< They are keyed by table and id.
    std::map<Path, std::size_t> m_counts;                         ///< They say how many rows a path has, or holds.
};

} // namespace sightline
