#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/document.h"

namespace sightline::cli {

/// What a command prints, as JSON or as text, and how it exits.
struct CommandOutput {
    Value::Object json;
    std::string text;
    bool mismatch = false;
    bool isPrinted = false; ///< The command has printed all as it went.
};

struct PathRequest {
    std::string grid;
    std::string from;
    std::string to;
    std::string route;
    std::string scenario;
    std::optional<int> size;
    bool steps = false;
};

struct RouteRequest {
    std::string scene;
    std::string from;
    std::string to;
    std::vector<std::string> via;
    std::string character;
    std::string route;
    bool steps = false;
};

struct RunRequest {
    std::string scene;
    std::optional<std::int64_t> seed;
    std::string trace;
    int threads = 0;
    bool isJson = false;
    bool listsMisses = false;
};

struct SprayRequest {
    std::string weapon;
    int shots = 0;
    std::int64_t seed = 1;
    std::vector<std::string> states;
};

struct KillRequest {
    std::vector<std::string> weapons;
    std::string target;
    std::vector<std::string> distances;
    std::string part;
    std::vector<std::string> count;
    std::string shooter;
};

struct DuelRequest {
    std::vector<std::string> weapons;
    std::string weaponClass;
    std::string character;
    std::vector<std::string> distances;
    int runs = 500;
    int threads = 0;
};

struct TrajectoryRequest {
    std::string weapon;
    std::string scene;
    std::vector<std::string> distances;
    double pitch = 0;
    std::optional<double> zero;
    double sightHeight = 0;
};

struct ImportRequest {
    std::string source;
    std::string output;
    double scale = 1;
    std::string up = "y";
    std::vector<std::string> materials;
    std::vector<std::string> terrains;
    std::vector<std::string> columns;
    std::string as;
};

struct ExportRequest {
    std::string title; ///< The design's.
    std::string scene;
    std::string weapon;
    std::string grid;
    std::string format;
    std::string output;
    std::vector<std::string> targets;
    std::vector<std::string> distances{"10", "40", "80"};
};

/// A document's file, with the fields to override.
struct Source {
    std::string file;
    std::vector<std::string> overrides;
};

/// With its meshes. It prints each problem, and gives an Error with no cause if one of them is an error.
Result<Document> openSource(const Source& source);
/// The same, for a document that was read from elsewhere.
Result<Document> prepared(Document document, const Source& source);

Result<CommandOutput> answer(const ImportRequest& request);

/// Each takes a document that is free of errors.
Result<CommandOutput> answer(const Document& document, const PathRequest& request);
Result<CommandOutput> answer(const Document& document, const RouteRequest& request);
Result<CommandOutput> answer(const Document& document, const RunRequest& request);
Result<CommandOutput> answer(const Document& document, const SprayRequest& request);
Result<CommandOutput> answer(const Document& document, const KillRequest& request);
Result<CommandOutput> answer(const Document& document, const DuelRequest& request);
Result<CommandOutput> answer(const Document& document, const TrajectoryRequest& request);
Result<CommandOutput> answer(const Document& document, const ExportRequest& request);

/// From the words of `--distance`.
Result<std::vector<double>> parseDistances(const std::vector<std::string>& texts);

/// The name that was given for `flag` if it is among `names`, or with none given the only one there is.
Result<std::string> chosen(const std::vector<std::string>& names, const std::string& given, std::string_view noun,
                           std::string_view flag);

} // namespace sightline::cli
