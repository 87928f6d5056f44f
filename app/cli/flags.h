#pragma once

#include "app/cli/answer_commands.h"

#include <CLI/CLI.hpp>

namespace sightline::cli {

/// `--set`.
CLI::Option* declareOverrides(CLI::App& command, std::vector<std::string>& overrides);

/// Each gives a command the flags that fill its request, which must last as long as the command.
void declare(CLI::App& command, PathRequest& request);
void declare(CLI::App& command, RouteRequest& request);
void declare(CLI::App& command, RunRequest& request);
void declare(CLI::App& command, SprayRequest& request);
void declare(CLI::App& command, KillRequest& request);
void declare(CLI::App& command, TrajectoryRequest& request);
void declare(CLI::App& command, ImportRequest& request);
void declare(CLI::App& command, ExportRequest& request);
void declare(CLI::App& command, CheckRequest& request);
void declare(CLI::App& command, SweepRequest& request);
void declare(CLI::App& command, SolveRequest& request);
void declare(CLI::App& command, TuneRequest& request);
void declare(CLI::App& command, DuelRequest& request);
void declare(CLI::App& command, MergeRequest& request);
void declare(CLI::App& command, DiffRequest& request);
void declare(CLI::App& command, HeatRequest& request);
void declare(CLI::App& command, TraceRequest& request);
void declare(CLI::App& command, TimingsRequest& request);
void declare(CLI::App& command, LineupRequest& request);
void declare(CLI::App& command, PlaytestRequest& request);

} // namespace sightline::cli
