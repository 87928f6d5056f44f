#pragma once

#include "core/analysis/checks/measurement.h"
#include "core/base/result.h"
#include "core/model/document.h"

#include <memory>
#include <stop_token>

namespace sightline {

class Recording;
class World;

/// Of any measure of an actor but `sees`. The actor must be one of the run's.
Measurement measurementOf(const Recording& recording, const Check& check);

/// Measures checks for any seed, on any number of threads at once. One run of a scene serves them all.
class CheckEvaluator {
public:
    /// Those of `checks` that are of a scene must be of the same one, and none may have an error: see `faultOf`.
    /// `world` is used if it holds that scene's objects.
    CheckEvaluator(Document document, std::vector<Check> checks, std::shared_ptr<const World> world = nullptr);

    /// The first error in a check or in what it depends on. The check need not be one of the document's.
    static Status faultOf(Document document, const NamedEntry<Check>& check);

    /// One for each check. Run 0 has the scene's own seed, and each run after it the next.
    [[nodiscard]] std::vector<Measurement> measure(int run, const std::stop_token& stop = {}) const;
    [[nodiscard]] std::int64_t seedOf(int run) const;
    /// It is null unless a check names a scene.
    [[nodiscard]] const std::shared_ptr<const World>& world() const { return m_world; }

private:
    void measureScene(int run, std::vector<Measurement>& measurements, const std::stop_token& stop) const;

    Document m_document;
    std::vector<Check> m_checks;
    std::vector<std::shared_ptr<const CheckEvaluator>> m_versus; ///< By check: that of its second question, or null.
    std::string m_scene;
    std::shared_ptr<const World> m_world;
};

/// A check's runs, or 1 if no seed can change it.
inline int runsOf(const Check& check) {
    return check.isOfScene() ? check.runs : 1;
}

} // namespace sightline
