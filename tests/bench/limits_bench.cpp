#include "core/analysis/grids/grid_analysis.h"
#include "core/analysis/levels/problem_report.h"
#include "core/analysis/weapons/arsenal.h"
#include "core/io/document_file.h"
#include "core/sim/simulation.h"
#include "tests/bench/contest.h"
#include "tests/bench/heap_count.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <fmt/format.h>

#include <fstream>

namespace sightline::bench {
namespace {

std::string entries(int count, const std::function<std::string(int)>& entry) {
    std::string text;
    for (int index = 0; index < count; ++index)
        text.append(index == 0 ? "" : ",").append(entry(index));
    return text;
}

/// The members of documents that are each just past one limit.
std::vector<std::pair<const char*, std::string>> excesses() {
    const auto scene = [](const std::string& fields) { return R"("scenes": {"s": {)" + fields + "}}"; };
    const auto things = [](int count) {
        return entries(count,
                       [](int index) { return fmt::format(R"("{}": {{"position": [{}, 0, 0]}})", index, index); });
    };
    return {{"nesting", R"("extra": )" + std::string(100'000, '[')},
            {"grid", R"("grids": {"g": {"rows": [)" +
                         entries(8193, [](int) { return '"' + std::string(8193, '.') + '"'; }) + "]}}"},
            {"objects", scene(R"("objects": {)" + things(200'001) + '}')},
            {"actors", scene(R"("actors": {)" + things(10'001) + '}')},
            {"triangles", scene(R"("objects": {"o": {"shape": "mesh", "file": "vast.gltf"}})")},
            {"pellets", R"("weapons": {"w": {"pellets": 10001}})"},
            {"rpm", R"("weapons": {"w": {"rpm": 100001}})"},
            {"rays a step", scene(R"("rays_per_step": 1001)")},
            {"duration", scene(R"("duration": 3601)")},
            {"tick rate", scene(R"("tick_rate": 1001)")},
            {"coordinates", scene(R"("objects": {"o": {"position": [1000001, 0, 0]}})")},
            {"file", ""}};
}

/// Ten million and one triangles, all with their corners at one point.
void writeVastMesh(const std::filesystem::path& folder) {
    constexpr std::size_t corners = 30'000'003;
    std::ofstream{folder / "vast.gltf"} << fmt::format(
        R"({{"asset": {{"version": "2.0"}}, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
        "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0}}, "indices": 1}}]}}], "buffers": [{{"uri": "vast.bin", "byteLength": {1}}}],
        "bufferViews": [{{"buffer": 0, "byteLength": {1}}}], "accessors": [
        {{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [0, 0, 0]}},
        {{"bufferView": 0, "componentType": 5125, "count": {0}, "type": "SCALAR"}}]}})",
        corners, 4 * corners);
    std::ofstream{folder / "vast.bin"}.flush();
    std::filesystem::resize_file(folder / "vast.bin", 4 * corners);
}

TrialResult refusalTrial() {
    const QTemporaryDir folder;
    const std::filesystem::path file = folder.filePath("past.sightline").toStdString();
    writeVastMesh(file.parent_path());
    TrialResult finding{"  seconds until sightline-cli refuses it, with 2 GB of address space"};
    for (const auto& [name, members] : excesses()) {
        std::ofstream{file} << R"({"sightline": 1, )" << members << '}';
        if (members.empty())
            std::filesystem::resize_file(file, (std::size_t{256} << 20U) + 1);
        QProcess program;
        const double seconds = secondsOf([&] {
            program.start("prlimit", {"--as=2000000000", SIGHTLINE_CLI, "run", QString::fromStdString(file)});
            program.waitForFinished(-1);
        });
        const bool isRefused = program.exitCode() == 2 && program.readAllStandardError().contains("limit");
        finding.text += fmt::format("\n  {:<14}{:>6.2f}{}", name, seconds, isRefused ? "" : "  and not for its limit");
        finding.isSound = finding.isSound && isRefused;
    }
    return finding;
}

/// With ten of each weapon and grid, and ten of all that stands in a scene, side by side.
Document tenfold(const Document& sample) {
    Document document = sample;
    const auto repeat = [&](auto Document::*table) {
        for (int copy = 1; copy < 10; ++copy)
            for (const auto& [name, thing] : sample.*table)
                (document.*table).push_back({fmt::format("{} {}", name, copy), thing});
    };
    repeat(&Document::weapons);
    repeat(&Document::grids);
    document.scenes = {};
    for (const auto& named : sample.scenes) {
        const Scene& first = named.value;
        Scene scene = first;
        for (int copy = 1; copy < 10; ++copy) {
            const auto beside = [&](auto Scene::*table) {
                for (auto [thingName, thing] : first.*table) {
                    thing.position.x += 500 * copy;
                    (scene.*table).push_back({fmt::format("{} copy {}", thingName, copy), thing});
                }
            };
            beside(&Scene::objects);
            beside(&Scene::actors);
            beside(&Scene::charges);
        }
        document.scenes.push_back({named.name, scene});
    }
    return document;
}

/// The quickest seconds and the most bytes that it takes to open a document and compute all that its workspaces show
/// first.
Vec2 costOfOpening(const Document& document) {
    const std::string text = documentText(document);
    const std::size_t before = HeapCount::now().bytesHeld;
    HeapCount::resetPeak();
    double quickest = infinity;
    double peak = 0;
    for (int round = 0; round < 5; ++round) {
        quickest = std::min(quickest, secondsOf([&] {
                                const Document read = *parseDocument(text);
                                ProblemReport::of(read);
                                Arsenal::of({read, {}, {10, 40}});
                                for (const auto& grid : read.grids)
                                    GridAnalysis::of({grid});
                                for (const auto& scene : read.scenes)
                                    std::ignore = *simulate(read, scene.name, {.threads = 1});
                            }));
        peak = round == 0 ? static_cast<double>(HeapCount::now().mostHeld - before) : peak;
    }
    return {quickest, peak};
}

TrialResult growthTrial() {
    TrialResult finding{"  at ten times its size, times the time and the memory"};
    for (const QFileInfo& file : QDir{SIGHTLINE_SOURCE_DIR "/samples"}.entryInfoList({"*.sightline"})) {
        const Document sample = *loadDocument(file.filesystemFilePath());
        const Vec2 growth = costOfOpening(tenfold(sample)) / costOfOpening(sample);
        finding.text += fmt::format("\n  {:<14}{:>6.1f}{:>6.1f}", file.baseName().toStdString(), growth.x, growth.y);
    }
    return finding;
}

} // namespace

void addLimitTrials() {
    addTrial("limits/refusal", refusalTrial);
    addTrial("limits/growth", growthTrial);
}

} // namespace sightline::bench
