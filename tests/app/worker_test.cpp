#include "app/run/worker.h"
#include "tests/support/suites.h"

#include <QSignalSpy>

#include <semaphore>

namespace sightline::test {

class WorkerTest : public QObject {
    Q_OBJECT

    Workload m_workload;
    QList<int> m_delivered;

    Worker::Job delivering(int number) {
        return [this, number](const std::stop_token& /*stop*/) { return [this, number] { m_delivered << number; }; };
    }

    Worker::Job endless() {
        return [this](const std::stop_token& stop) {
            std::binary_semaphore stopped{0};
            const std::stop_callback wake{stop, [&] { stopped.release(); }};
            stopped.acquire();
            return [this] { m_delivered << -1; };
        };
    }

private slots:
    void init() { m_delivered.clear(); }

    void aQuickJobFinishesAndOnlyTheNewestWaits() {
        std::counting_semaphore<> ended{0};
        Worker worker{m_workload};
        connect(
            &worker, &Worker::jobEnded, &worker, [&] { ended.release(); }, Qt::DirectConnection);
        for (const int number : {1, 2, 3})
            worker.submit(delivering(number));
        // The worker hears of the end before any timer, so the first job is quick however slow the machine is.
        ended.acquire();
        QCoreApplication::sendPostedEvents();
        QTRY_VERIFY(!m_workload.isBusy());
        QCOMPARE(m_delivered, QList({1, 3}));
    }

    void aSlowJobIsStoppedForANewerOne() {
        Worker worker{m_workload};
        worker.submit(endless());
        worker.submit(delivering(2));
        QTRY_VERIFY(!m_workload.isBusy());
        QCOMPARE(m_delivered, QList({2}));
    }

    void cancellingDeliversNothing() {
        Worker worker{m_workload};
        worker.submit(endless());
        worker.submit(delivering(2));
        worker.cancel();
        QTRY_VERIFY(!m_workload.isBusy());
        QVERIFY(m_delivered.empty());
    }

    void aJobThatThrowsIsReported() {
        Worker worker{m_workload};
        const QSignalSpy failures{&m_workload, &Workload::failed};
        worker.submit([](const std::stop_token& /*stop*/) -> Worker::Delivery { throw std::bad_alloc{}; });
        QTRY_COMPARE(failures.size(), 1);
    }
};

const Suite<WorkerTest> workerSuite{__FILE__};

} // namespace sightline::test

#include "worker_test.moc"
