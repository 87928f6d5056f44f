#pragma once

#include "core/base/job_context.h"
#include "core/base/math.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <thread>

namespace sightline {

class Worker;

/// All the work in progress for one window.
class Workload : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] bool isBusy() const { return m_busyWorkers > 0; }
    /// The share done of the work that is furthest behind. None if no work in progress can tell.
    [[nodiscard]] std::optional<double> progress() const;
    /// Returns what the work in progress is called.
    [[nodiscard]] QString activity() const;
    void runOutOfMemory() { emit failed(tr("there is not enough memory for it")); }

signals:
    void busyChanged(bool busy);
    /// Emit it to make every worker drop what it has.
    void cancelled();
    void failed(const QString& reason);

private:
    friend class Worker;
    void count(int workers);

    int m_busyWorkers = 0;
    std::vector<const Worker*> m_workers;
};

/// Runs one job at a time off the interface thread. Only the newest job waits. A quick one is left to finish, so that
/// a drag shows results all the way through, and a slow one is stopped.
class Worker : public QObject {
    Q_OBJECT
public:
    using Delivery = std::function<void()>;
    /// It must own all that it reads. What it returns is called on the interface thread, unless it was stopped.
    using Job = std::function<Delivery(const JobContext&)>;

    /// `activity` is what the status bar calls its work, if that is not computing results.
    explicit Worker(Workload& workload, QString activity = {});
    ~Worker() override;

    void submit(Job job);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_thread.joinable(); }
    /// As its job last reported it. Infinite if that has not.
    [[nodiscard]] double progress() const { return m_progress; }
    [[nodiscard]] const QString& activity() const { return m_activity; }

signals:
    /// From the job's thread, as the last thing that it does.
    void jobEnded();

private:
    void startWaitingJob();
    void finish();

    Workload& m_workload;
    QString m_activity;
    Job m_waiting;
    Delivery m_delivery; ///< The job's thread has it until that is joined.
    QTimer m_patience;
    std::atomic<double> m_progress = infinity;
    std::jthread m_thread;
};

} // namespace sightline
