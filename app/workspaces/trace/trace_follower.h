#pragma once

#include "app/document/file_stamp.h"
#include "app/run/worker.h"
#include "core/io/trace_reader.h"

namespace sightline {

/// Keeps a trace as its file is, while a game adds to it or starts it afresh.
class TraceFollower : public QObject {
    Q_OBJECT

public:
    explicit TraceFollower(Workload& workload);

    void open(const QString& path);
    void close();

    /// Null while none is open, and until the first has been read.
    [[nodiscard]] const std::shared_ptr<const Trace>& trace() const { return m_trace; }
    [[nodiscard]] bool isOpen() const { return !m_path.isEmpty(); }
    [[nodiscard]] QString fileName() const { return QFileInfo{m_path}.fileName(); }

signals:
    void changed(bool isFirst);
    void failed(const QString& reason);

private:
    void look();

    QString m_path;
    std::shared_ptr<TraceReader> m_reader; ///< Only the worker's job touches it.
    std::shared_ptr<const Trace> m_trace;
    std::optional<FileStamp> m_seen;
    QTimer m_watch;
    Worker m_worker;
};

} // namespace sightline
