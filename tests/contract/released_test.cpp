// Released names that the program itself no longer uses.
#include "analysis/number_table.h"
#include "core/files.h"
#include "lesson/exhibit_parts.h"
#include "models/air_path.h"
#include "models/centred.h"
#include "models/conic.h"
#include "models/rosette.h"
#include "models/throw.h"
#include "support/checks.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace arcwise {

class ReleasedTest : public QObject {
    Q_OBJECT
private slots:
    void aTablesTextIsRead() {
        const QTemporaryDir folder;
        QVERIFY(!writeFile(folder.filePath("a.csv"), "\xef\xbb\xbft,\xce\xb8\n"));
        QCOMPARE(*readTableText(folder.filePath("a.csv")), "t,θ\n");
    }

    void aTargetIsAmongTheProps() {
        Slide slide = defaultSlide(scenarioOf("projectile"));
        slide.target = Target{{20, 5}};
        const Scene props = propsScene(slide, *solveSlide(slide, {}));
        QVERIFY(std::ranges::count(props.bodies, Vec3{20, 5}, &Body::position) == 1);
    }
};

static const bool releasedAdded = addSuite<ReleasedTest>("released");

} // namespace arcwise

#include "released_test.moc"
