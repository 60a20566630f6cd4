// Background work, with threads and without.
#include "base/stop.h"
#include "platform/job.h"
#include "platform/optional_parts.h"
#include "support/checks.h"
#include "support/suite.h"

namespace arcwise {

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestIsDelivered() {
        for (const Job::Threads threads : {Job::Threads::IfAny, Job::Threads::None}) {
            Job job(threads);
            QList<int> delivered;
            for (int i = 1; i <= 50; ++i)
                job.start([i] { return i; }, [&](int result) { delivered << result; });
            QVERIFY(job.isRunning() && delivered.isEmpty());
            QTRY_VERIFY(!job.isRunning());
            job.start([] { return 0; }, [&](int result) { delivered << result; });
            job.cancel();
            QTest::qWait(60);
            QCOMPARE(delivered, {50});
        }
    }

    void workThatIsOvertakenIsToldToStop() {
        if (!hasThreads())
            QSKIP("Nothing can overtake work on the only thread.");
        Job job;
        std::atomic<bool> begun = false;
        int delivered = 0;
        job.start(
            [&] {
                for (begun = true; !stopRequested();)
                    QThread::yieldCurrentThread();
                return 1;
            },
            [&](int result) { delivered += result; });
        QTRY_VERIFY(begun);
        job.start([] { return 10; }, [&](int result) { delivered += result; });
        QTRY_COMPARE(delivered, 10);
    }
};

static const bool jobAdded = addSuite<JobTest>("job");

} // namespace arcwise

#include "job_test.moc"
