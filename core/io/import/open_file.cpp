#include "core/io/import/open_file.h"

#include "core/base/text.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/io/import/moving_ai.h"

namespace sightline {

bool isImportable(const std::filesystem::path& file) {
    return lowered(displayName(file.extension())) == ".map";
}

Result<Document> openFile(const std::filesystem::path& file) {
    if (!isImportable(file))
        return parseFile(file, parseDocument);
    auto grid = parseFile(file, parseMovingAiMap);
    if (!grid)
        return grid.error();
    return Document{.grids = {{displayName(file.stem()), *std::move(grid)}}};
}

} // namespace sightline
