#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <thread>

namespace sightline {

/// All the work in progress for one window.
class Workload : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] bool isBusy() const { return m_busyWorkers > 0; }

signals:
    void busyChanged(bool busy);
    /// Emit it to make every worker drop what it has.
    void cancelled();
    void failed(const QString& reason);

private:
    friend class Worker;
    void count(int workers);

    int m_busyWorkers = 0;
};

/// Runs one job at a time off the interface thread. Only the newest job waits. A quick one is left to finish, so that
/// a drag shows results all the way through, and a slow one is stopped.
class Worker : public QObject {
    Q_OBJECT
public:
    using Delivery = std::function<void()>;
    /// It must own all that it reads. What it returns is called on the interface thread, unless it was stopped.
    using Job = std::function<Delivery(const std::stop_token&)>;

    explicit Worker(Workload& workload);

    void submit(Job job);
    void cancel();

private:
    void startWaitingJob();
    void finish(const Delivery& delivery);

    Workload& m_workload;
    Job m_waiting;
    QTimer m_patience;
    std::jthread m_thread;
};

} // namespace sightline
