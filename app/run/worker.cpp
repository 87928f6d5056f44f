#include "app/run/worker.h"

namespace sightline {

void Workload::count(int workers) {
    const bool wasBusy = isBusy();
    m_busyWorkers += workers;
    if (isBusy() != wasBusy)
        emit busyChanged(isBusy());
}

std::optional<double> Workload::progress() const {
    double least = infinity;
    for (const Worker* worker : m_workers)
        least = std::min(least, worker->progress());
    return least < infinity ? std::optional{least} : std::nullopt;
}

QString Workload::activity() const {
    for (const Worker* worker : m_workers)
        if (worker->isBusy() && !worker->activity().isEmpty())
            return worker->activity();
    return tr("Computing");
}

Worker::Worker(Workload& workload, QString activity) : m_workload(workload), m_activity(std::move(activity)) {
    workload.m_workers.push_back(this);
    connect(this, &Worker::jobEnded, this, &Worker::finish, Qt::QueuedConnection);
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds{250});
    connect(&m_patience, &QTimer::timeout, this, [this] {
        if (m_waiting)
            m_thread.request_stop();
    });
}

Worker::~Worker() {
    std::erase(m_workload.m_workers, this);
}

void Worker::submit(Job job) {
    m_waiting = std::move(job);
    if (!m_thread.joinable())
        startWaitingJob();
    else if (!m_patience.isActive())
        m_thread.request_stop();
}

void Worker::cancel() {
    m_waiting = nullptr;
    m_thread.request_stop();
}

void Worker::startWaitingJob() {
    m_workload.count(1);
    m_patience.start();
    m_thread = std::jthread{[this, job = std::exchange(m_waiting, nullptr)](const std::stop_token& stop) {
        try {
            m_delivery = job({stop, [this](double share) { m_progress = share; }});
        } catch (const std::bad_alloc&) { // No failure may end the program, which would lose the document.
            m_delivery = [this] { m_workload.runOutOfMemory(); };
        } catch (const std::exception& failure) {
            m_delivery = [this, reason = QString::fromUtf8(failure.what())] { emit m_workload.failed(reason); };
        }
        emit jobEnded();
    }};
}

void Worker::finish() {
    const bool wasStopped = m_thread.get_stop_token().stop_requested();
    m_thread.join();
    m_progress = infinity;
    const Delivery delivery = std::exchange(m_delivery, nullptr);
    if (m_waiting)
        startWaitingJob();
    if (!wasStopped)
        delivery();
    m_workload.count(-1);
}

} // namespace sightline
