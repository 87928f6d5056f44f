#pragma once

#include "app/cli/commands.h"
#include "app/cli/playtest_commands.h"
#include "core/analysis/checks/sweep.h"

/// The commands that ask more than one run can answer, and the one that reads a trace.
namespace sightline::cli {

struct CheckRequest {
    std::vector<std::string> files;
    std::vector<std::string> overrides;
    std::string junit;
    int threads = 0;
};

/// One of the document's checks, or a measure, with any of a check's fields laid over it.
struct QuestionRequest {
    std::string check;
    Named<std::string> fields;
    std::vector<std::string> varied; ///< Each FIELD, or FIELD=FROM:TO[:STEPS].
    int threads = 0;
};

struct SweepRequest : QuestionRequest {
    std::string shard;
    std::string csv;
};

struct SolveRequest : QuestionRequest {};

struct TuneRequest {
    std::vector<std::string> varied; ///< Each FIELD, or FIELD=FROM:TO[/STEP].
    std::vector<std::string> checks;
    int threads = 0;
};

struct MergeRequest {
    std::vector<std::string> files;
    std::string csv;
};

struct DiffRequest {
    std::vector<std::string> files;
    std::string revision;
    std::vector<std::string> overrides; ///< Of the later document.
    int runs = 100;
};

struct HeatRequest : MatchesRequest {
    std::string kind;
    std::vector<std::string> actors;
    std::string character;
    std::string weapon;
    std::vector<double> from;
    std::optional<double> cell;
    double at = 0;
    std::vector<std::string> sides;
    bool isCrouched = false;
    std::string output;
};

struct TraceRequest {
    std::string file;
    Source over;
    std::string scene;
    std::optional<std::size_t> again; ///< A number in the list of events.
    bool follows = false;
    bool isJson = false;
};

/// From the text of `--shard`, which may be empty.
Result<Shard> shardOf(const std::string& text);
/// It tells the shards of different designs apart.
std::string fingerprintOf(const Document& document);

Result<CommandOutput> answer(const CheckRequest& request);
Result<CommandOutput> answer(const MergeRequest& request);
Result<CommandOutput> answer(const DiffRequest& request);
Result<CommandOutput> answer(const TraceRequest& request);
Result<CommandOutput> answer(const Document& document, const SweepRequest& request);
Result<CommandOutput> answer(const Document& document, const SolveRequest& request);
Result<CommandOutput> answer(const Document& document, const TuneRequest& request);
Result<CommandOutput> answer(const Document& document, const HeatRequest& request);

} // namespace sightline::cli
