#pragma once

#include "core/formats/engines/game_tables.h"
#include "core/io/files.h"

namespace sightline {

/// An export for an engine, as it is on the disk now.
struct GameFiles {
    struct Row {
        std::string place;
        Value cells;    ///< It is an object, as GameData has it. It may lack any member.
        Value exported; ///< It has the same row as it was exported. It is null for a new row, or if there is no record.
    };
    struct Table {
        std::string file;
        std::vector<Row> rows;
    };

    Named<Table> tables; ///< They are keyed as gameTables() are.
    Named<Curve> curves;
    Named<Curve> exportedCurves;
    std::string chosen; ///< It is the key of the one table that was asked for, or "curves". With none, all were.
    std::vector<std::string> warnings;

    [[nodiscard]] bool isChosen(const GameTable& table) const {
        return chosen == "curves" ? table.key == "weapons" || table.key == "explosives"
                                  : chosen.empty() || chosen == table.key || chosen == table.ownerKey();
    }
};

/// Return whether a text looks like a part of such an export.
bool isGameJson(std::string_view text);
bool isUnrealTable(std::string_view text);

/// Reads one file of an export, and the others beside it, which give the meaning of its ids.
Result<GameFiles> readGameFiles(const std::filesystem::path& file, const FileReader& read = readFile);

/// Reads all of the export that a folder has for an engine.
Result<GameFiles> readGameFolder(const std::filesystem::path& folder, std::string_view engine);

} // namespace sightline
