#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/limits.h"
#include "core/trace/recording.h"

#include <memory>
#include <stop_token>

namespace sightline {

class World;

struct RunOptions {
    std::optional<std::int64_t> seed; ///< In place of the scene's.
    bool record = true;
    std::size_t recordingBytes = limits::recordingBytes;
    std::shared_ptr<const World> world; ///< Reused if it holds the scene's objects.
    const Document* sound = nullptr; ///< One in which this scene ran. The objects that it shares are not checked again.
};

/// A scene being run, a tick at a time. The same document and seed give the same run.
class Simulation {
public:
    /// Refuses a scene that has an error, or depends on something that has.
    static Result<Simulation> start(const Document& document, const std::string& scene, const RunOptions& options = {});

    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Gives input as the script does. An action whose time has passed happens in the next tick.
    void submit(Action action);
    void tick();
    [[nodiscard]] bool isFinished() const;
    /// Of the last tick.
    [[nodiscard]] double time() const;
    /// In the scene's order.
    [[nodiscard]] std::vector<ActorStatus> actors() const;
    [[nodiscard]] Recording finish() &&;

private:
    class Run;
    explicit Simulation(std::unique_ptr<Run> run);

    std::unique_ptr<Run> m_run;
};

/// Runs a scene to its end, or until it is asked to stop.
Result<Recording> simulate(const Document& document, const std::string& scene, const RunOptions& options = {},
                           const std::stop_token& stop = {});

} // namespace sightline
