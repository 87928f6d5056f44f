#pragma once

#include "app/document/open_document.h"

namespace sightline {

/// A result that follows the document: computed on a worker, with the one from before the last edit kept as a ghost.
template <class Input, class Output>
class LiveResult {
public:
    /// `earlier` is the last result or null, so that what an edit did not touch can be reused.
    using Compute = std::function<Output(const Input& input, const Output* earlier, const JobContext& job)>;

    LiveResult(OpenDocument& document, Compute compute, std::function<void()> arrived)
        : m_compute(std::move(compute)), m_arrived(std::move(arrived)), m_worker(document.workload()) {
        QObject::connect(&document, &OpenDocument::editBegan, &m_worker, [this] { m_before = m_now; });
        QObject::connect(&document, &OpenDocument::wentBack, &m_worker, [this] { m_before = nullptr; });
        QObject::connect(&document, &OpenDocument::loaded, &m_worker, [this] { clear(); });
        QObject::connect(&document.workload(), &Workload::cancelled, &m_worker, [this] { abandon(); });
    }

    /// Does nothing if the input is the same as last time.
    void request(Input input) {
        if (m_input == input)
            return;
        m_input = input;
        m_worker.submit([this, compute = m_compute, input = std::move(input), earlier = m_now](const JobContext& job) {
            return [this, output = std::make_shared<const Output>(compute(input, earlier.get(), job))] {
                m_now = output;
                m_arrived();
            };
        });
    }

    /// For when the results no longer belong to what is shown.
    void clear() {
        abandon();
        m_now = m_before = nullptr;
    }

    /// Stops the work in progress, however soon it would end, and keeps the results that there are.
    void abandon() {
        m_worker.cancel();
        m_input.reset();
    }

    /// The same, but results that are in will not be computed again.
    void abandonIfBusy() {
        if (m_worker.isBusy())
            abandon();
    }

    void dropGhost() { m_before = nullptr; }

    /// Either may be null.
    [[nodiscard]] const std::shared_ptr<const Output>& now() const { return m_now; }
    [[nodiscard]] const std::shared_ptr<const Output>& before() const { return m_before; }

private:
    Compute m_compute;
    std::function<void()> m_arrived;
    std::optional<Input> m_input;
    std::shared_ptr<const Output> m_now;
    std::shared_ptr<const Output> m_before;
    Worker m_worker;
};

} // namespace sightline
