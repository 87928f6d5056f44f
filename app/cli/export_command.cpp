#include "app/cli/commands.h"
#include "core/io/files.h"
#include "core/io/import/maps/grid_export.h"

#include <fmt/format.h>

namespace sightline::cli {

Result<Answer> answer(const Document& document, const ExportRequest& request) {
    const auto name = chosen(document.grids.names(), request.grid, "grid", "--grid");
    if (!name)
        return name.error();
    if (endingOf(request.output) == ".sightline")
        return Error{.file = request.output, .cause = "that ending is a design's, which an export must not replace"};
    const GridFormat& format = *std::ranges::find(gridFormats(), request.format, &GridFormat::key);
    if (const auto written = format.write(document.grids.at(*name), request.output); !written)
        return written.error();
    return Answer{{{"grid", *name}, {"warnings", format.loses.empty() ? Value::List{} : Value::List{format.loses}}},
                  fmt::format("Wrote the grid {} to {}.{}{}\n", quote(*name), request.output,
                              format.loses.empty() ? "" : " ", format.loses)};
}

} // namespace sightline::cli
