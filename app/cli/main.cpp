#include "app/cli/flags.h"
#include "core/formats/export_formats.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <fmt/format.h>

#include <sstream>

namespace sightline::cli {
namespace {

enum ExitCode { Answered, Mismatch, BadInput };

/// An answer that cannot be printed is none.
ExitCode oncePrinted(ExitCode code) {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return code;
    fmt::print(stderr, "{}\n", writeFailure("standard output").message());
    return BadInput;
}

class CommandLine {
public:
    CommandLine() {
        m_app.set_version_flag("--version", SIGHTLINE_VERSION);
        m_app.require_subcommand(1);
        m_app.allow_windows_style_options(false); // Otherwise a path that starts with a slash is a flag there.
        add<PathRequest>("path", "Find a path on a grid");
        add<RouteRequest>("route", "Find the quickest way through a level, and time it");
        add<RunRequest>("run", "Run a scene");
        add<SprayRequest>("spray", "List where a weapon's shots go");
        add<KillRequest>("ttk", "List shots and time to kill");
        add<DuelRequest>("duel", "List how duels between weapons end");
        add<TrajectoryRequest>("trajectory", "List a projectile's height and speed by distance");
        add<TimingsRequest>("timings", "Time the ways from each spawn, and find when rivals first see each other");
        add<LineupRequest>("lineup", "Find where to stand and aim so that a grenade bursts at a point");
        add<PlaytestRequest>("playtest", "Have bots play many matches, and list what they show");
        add<CheckRequest>("check", "Run the checks of documents");
        add<SweepRequest>("sweep", "Measure a result for many values of one or two fields");
        add<MergeRequest>("merge", "Join the shards of a sweep or a playtest");
        add<SolveRequest>("solve", "Find the values of a field that give a wanted result");
        add<TuneRequest>("tune", "Find values of several fields at which checks pass");
        add<DiffRequest>("diff", "List what changed in a design, and what that did");
        add<HeatRequest>("heatmap", "Map sight, cover, damage through walls, arrival, traffic, kills or deaths");
        add<ExportRequest>("report", "Write one HTML page of the design");
        add<TraceRequest>("trace", "List a trace's events, or run one of them again");
        add<ImportRequest>("import", "Add a level, grids, routes or weapons to a document");
        add<ExportRequest>("export", "Write a grid, a blockout or the numbers for another program");
        addCommand("schema", "Print the JSON Schema of a document").callback([this] {
            m_isJson = false;
            m_command = [] { return CommandOutput{.text = schemaFiles({}).front().bytes}; };
        });
    }

    ExitCode run(int argc, char** argv) {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            // With MinGW, std::cout gives a console one byte at a time, which breaks up the letters of UTF-8.
            std::ostringstream said;
            const bool isHelp = m_app.exit(error, said, said) == 0;
            fmt::print(isHelp ? stdout : stderr, "{}", said.str());
            return isHelp ? oncePrinted(Answered) : BadInput;
        }
        Result<CommandOutput> result = m_command();
        if (!result) {
            if (const Error& error = result.error(); !error.cause.empty())
                fmt::print(stderr, "{}\n", (error.file.empty() ? error.in(m_source.file) : error).message());
            return BadInput;
        }
        if (!result->isPrinted)
            fmt::print("{}", m_isJson ? toJson(std::move(result->json)) + '\n' : result->text);
        return oncePrinted(result->mismatch ? Mismatch : Answered);
    }

private:
    CLI::App& addCommand(const char* name, const char* help) {
        CLI::App& command = *m_app.add_subcommand(name, help);
        command.add_flag("--json", m_isJson, "Print one JSON object");
        return command;
    }

    template <class Request>
    static constexpr bool isOfDocument =
        requires(const Document& document, const Request& request) { answer(document, request); };

    template <class Request>
    void add(const char* name, const char* help) {
        CLI::App& command = addCommand(name, help);
        if constexpr (isOfDocument<Request>) {
            command.add_option("FILE", m_source.file, "A .sightline document, or a file that can be imported")
                ->required();
            declareOverrides(command, m_source.overrides);
        }
        const auto request = std::make_shared<Request>();
        declare(command, *request);
        command.callback([this, request] { m_command = [this, request] { return carryOut(*request); }; });
    }

    template <class Request>
    Result<CommandOutput> carryOut(Request& request) const {
        if constexpr (requires { request.title; })
            request.title = displayName(utf8Path(m_source.file).stem());
        if constexpr (requires { request.isJson; })
            request.isJson = m_isJson;
        if constexpr (isOfDocument<Request>) {
            const auto document = openSource(m_source);
            return document ? answer(*document, request) : document.error();
        } else {
            return answer(request);
        }
    }

    CLI::App m_app{"Sightline's simulations, without the editor.", "sightline-cli"};
    Source m_source;
    bool m_isJson = false;
    std::function<Result<CommandOutput>()> m_command;
};

} // namespace
} // namespace sightline::cli

int main(int argc, char** argv) {
    sightline::printAsUtf8();
    try {
        return sightline::cli::CommandLine{}.run(argc, argv);
    } catch (const std::bad_alloc&) {
        std::fputs("sightline-cli: there is not enough memory for this work\n", stderr);
        return sightline::cli::BadInput;
    } catch (const std::exception& failure) {
        if (std::ferror(stdout) != 0) // {fmt} throws when it cannot print.
            return sightline::cli::oncePrinted(sightline::cli::BadInput);
        std::fprintf(stderr, "sightline-cli: %s\n", failure.what());
        return sightline::cli::BadInput;
    }
}
