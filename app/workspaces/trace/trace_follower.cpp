#include "app/workspaces/trace/trace_follower.h"

#include "widgets/common/text.h"

#include <QFileInfo>

namespace sightline {

TraceFollower::TraceFollower(Workload& workload) : m_worker(workload) {
    m_watch.setInterval(std::chrono::milliseconds{250});
    connect(&m_watch, &QTimer::timeout, this, &TraceFollower::look);
    connect(&workload, &Workload::cancelled, this, [this] {
        if (!m_trace)
            close();
    });
}

void TraceFollower::open(const QString& path) {
    close();
    m_path = path;
    m_reader = std::make_shared<TraceReader>(path.toStdU16String());
    m_watch.start();
    look();
}

void TraceFollower::close() {
    m_watch.stop();
    m_worker.cancel();
    m_path.clear();
    m_reader = nullptr;
    m_trace = nullptr;
    m_seen.reset();
    emit changed(false);
}

void TraceFollower::look() {
    const FileStamp now = FileStamp::of(m_path);
    // A game may remove its trace for a moment, to start another.
    if (m_worker.isBusy() || (m_trace && !QFileInfo::exists(m_path)) || std::exchange(m_seen, now) == now)
        return;
    m_worker.submit([this, reader = m_reader](const JobContext& job) -> Worker::Delivery {
        if (const auto read = reader->catchUp(job); !read)
            return [this, reason = qt(read.error().message())] {
                if (!m_trace)
                    close();
                emit failed(tr("Could not read %1").arg(reason));
            };
        return [this, trace = std::make_shared<const Trace>(reader->trace())] {
            emit changed(!std::exchange(m_trace, trace));
        };
    });
}

} // namespace sightline
