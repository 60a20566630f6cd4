// Editing charts where they stand, and comparing runs.
#include "base/files.h"
#include "lesson/file/lesson_file.h"
#include "support/driver.h"
#include "support/lessons.h"
#include "support/lettering.h"
#include "support/programs.h"
#include "support/suite.h"
#include "views/panels/chart_view.h"
#include "views/stage/stage_view.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace arcwise {
namespace {

void typeInto(QDialog& dialog, const QString& field, const QString& text) {
    auto* edit = dialog.findChild<QLineEdit*>(field);
    edit->setFocus();
    QTest::keySequence(edit, QKeySequence::SelectAll);
    QTest::keyClicks(edit, text);
}

void pick(QDialog& dialog, const QString& list, const QString& text) {
    auto* box = dialog.findChild<QComboBox*>(list);
    QTest::keyClick(box, Qt::Key_Home);
    for (int i = 0; i < box->findText(text, Qt::MatchStartsWith); ++i)
        QTest::keyClick(box, Qt::Key_Down);
}

void pressEnter(QDialog& dialog) {
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
}

/// The views keep their pictures, so the text is read from a new view of the same workspace.
template <typename View>
std::vector<Lettering> letteringIn(Driver& driver) {
    View fresh(driver.workspace);
    fresh.resize(driver.find<View>().size());
    return letteringOf(fresh);
}

template <typename View>
QStringList textsIn(Driver& driver) {
    QStringList texts;
    for (const Lettering& each : letteringIn<View>(driver))
        texts << each.text.trimmed();
    return texts;
}

/// Empty unless the file is well formed.
QStringList textsOfSvg(const QString& path) {
    QStringList texts;
    QXmlStreamReader xml(*readFile(path, 20));
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
            texts << xml.text().toString().trimmed();
    return xml.hasError() ? QStringList{} : texts;
}

void clickPixel(QWidget& widget, QPointF pixel) {
    Driver::drag(widget, pixel, pixel);
}

QPointF leftOf(const QRectF& area) {
    return {area.left() - 12, area.center().y()};
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Printout run(const QStringList& arguments) const { return runProgram(ARCWISE_PROGRAM, arguments, m_folder.path()); }

private slots:
    void anAxisIsEditedSavedReopenedAndExported() {
        const QString path = m_folder.filePath("figure.arcwise");
        {
            Driver driver;
            auto& charts = driver.find<ChartView>();
            onDialogs({[](QDialog& dialog) {
                QCOMPARE(dialog.focusWidget()->objectName(), "y_from");
                typeInto(dialog, "y_from", "-7");
                typeInto(dialog, "y_to", "21");
                typeInto(dialog, "y_step", "700 cm");
                typeInto(dialog, "y_title", "Height <b>&</b> depth");
                typeInto(dialog, "title", "Thrown at {speed}");
                pick(dialog, "grid", "Graph paper");
                pressEnter(dialog);
            }});
            clickPixel(charts, leftOf(charts.frames().at(1).area));
            QCOMPARE(driver.document.history().activeStack()->count(), 1);
            driver.type("speed", "18");
            onDialogs({choosingFile(path)});
            driver.run("save");
        }
        Driver driver;
        driver.window.files().open(path);
        auto& charts = driver.find<ChartView>();
        QVERIFY(charts.frames().at(1).y == Interval({-7, 21}));
        QCOMPARE(driver.workspace.viewModel().charts[0].style.grid, Grid::Paper);
        const QStringList expected{"−7", "14", "21", "Height <b>&</b> depth", "Thrown at 18 m/s"};
        QCOMPARE(among(expected, textsIn<ChartView>(driver)), expected);
        QCOMPARE(faultsOf(letteringIn<ChartView>(driver), charts.rect()), QStringList{});

        onDialogs({pressing("Save"), choosingFile(m_folder.filePath("window.svg"))});
        driver.run("export");
        QCOMPARE(among(expected, textsOfSvg(m_folder.filePath("window.svg"))), expected);
        QCOMPARE(run({"export", path, "-o", "script.svg"}).status, 0);
        QCOMPARE(among(expected, textsOfSvg(m_folder.filePath("script.svg"))), expected);

        driver.run("default_appearance");
        QVERIFY(!textsIn<ChartView>(driver).contains("Thrown at 18 m/s"));
        driver.run("undo");
        QCOMPARE(among(expected, textsIn<ChartView>(driver)), expected);
    }

    void anImpossibleEntryIsRefusedAtItsField_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("backwards") << "y_to" << "-1" << "greater than its start";
        QTest::newRow("wrong unit") << "y_to" << "3 s" << "unit";
        QTest::newRow("no step") << "y_step" << "0" << "greater than zero";
        QTest::newRow("tiny step") << "y_step" << "0.001" << "too small";
        QTest::newRow("formula") << "y_title" << "$y+*$" << "cannot be read";
        QTest::newRow("linked value") << "title" << "{sped}" << "speed";
    }

    void anImpossibleEntryIsRefusedAtItsField() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, reason);
        Driver driver;
        auto& charts = driver.find<ChartView>();
        onDialogs({[&](QDialog& dialog) {
            typeInto(dialog, "y_from", "0");
            typeInto(dialog, field, text);
            dialog.findChild<QLineEdit*>("x_from")->setFocus();
            pressEnter(dialog);
            const bool stayedOpen = dialog.isVisible();
            const QString focused = dialog.focusWidget()->objectName();
            QTest::keyClick(&dialog, Qt::Key_Escape);
            QVERIFY(stayedOpen);
            QCOMPARE(focused, field);
            CHECK_MENTIONS(dialog.findChild<QLabel*>("error")->text(), reason);
        }});
        clickPixel(charts, leftOf(charts.frames().at(1).area));
        QVERIFY(!driver.document.isModified());
    }

    void theTrajectorysAxesAreExactlyThoseTyped() {
        Driver driver;
        auto& stage = driver.find<StageView>();
        onDialogs({[](QDialog& dialog) {
            for (const auto& [field, text] :
                 {std::pair{"x_from", "-5"}, {"x_to", "45"}, {"y_from", "0"}, {"y_to", "15"}, {"y_title", "h / cm"}})
                typeInto(dialog, field, text);
            pressEnter(dialog);
        }});
        clickPixel(stage, leftOf(stage.map().area));
        Driver::drag(stage, stage.map().toPixel({20, 14}), stage.map().toPixel({30, 14}));
        const Box shown = stage.map().visible();
        CHECK_NEAR(shown.x.low, -5, 1e-9);
        CHECK_NEAR(shown.x.high, 45, 1e-9);
        CHECK_NEAR(shown.y.high, 15, 1e-9);
        QVERIFY(textsIn<StageView>(driver).contains("1000") && textsIn<StageView>(driver).contains("h / cm"));
    }

    void aNewChartFollowsThePlayback() {
        Driver driver;
        onDialogs({[](QDialog& dialog) {
            pick(dialog, "vertical", "Vertical velocity");
            pick(dialog, "horizontal", "Vertical position");
            pressEnter(dialog);
        }});
        driver.run("new_chart");
        driver.run("energy_bars");
        QCOMPARE(driver.document.slide().display.charts, QStringList({"x", "y", "vy:y", "energy_bars"}));
        auto& charts = driver.find<ChartView>();
        // At the highest point of the default throw, half of its 200 J is kinetic.
        clickPixel(charts, charts.frames().at(2).toPixel({200 / (2 * 9.81), 0}));
        CHECK_NEAR(driver.workspace.playhead.time(), std::sqrt(200) / 9.81, 0.02);
        QCOMPARE(textsIn<ChartView>(driver).replaceInStrings(" ", "").count("100J"), 2);
    }

    void aTypedListComparesRunsThatFollowTheOtherSliders() {
        Driver driver;
        driver.type("angle", "30, 45, 60");
        driver.dragSlider("speed", 0.3);
        const Comparison& table = driver.workspace.viewModel().answers.comparison;
        QCOMPARE(table.rows.size(), 3);
        QCOMPARE(table.rows[2].run.label, "θ = 60°");
        const double level = squared(driver.value("speed")) / 9.81;
        CHECK_NEAR(*table.rows[1].values.at(indexOf(table.columns, "range")), level, 1e-9);
        CHECK_NEAR(*table.rows[2].values.at(indexOf(table.columns, "range")), level * std::sqrt(0.75), 1e-9);
        driver.type("angle", "20, fish");
        QCOMPARE(driver.value("angle"), 30.0);
    }

    void valuesAreComparedFromTheMenu() {
        Driver driver;
        onDialogs({[](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "15");
            pressEnter(dialog);
            CHECK_MENTIONS(dialog.findChild<QLabel*>("error")->text(), "two or more");
            QTest::keyClicks(dialog.focusWidget(), "15; 75");
            pressEnter(dialog);
        }});
        driver.run("compare");
        QCOMPARE(driver.value("angle"), 15.0);
        QCOMPARE(driver.document.slide().pins.at(0).scenario.value("angle"), 75.0);
    }

    void aComparisonEndsWhenItsValuesWouldGiveAnUnknownAway() {
        Driver driver;
        driver.type("angle", "30, 60");
        QCOMPARE(std::ranges::count(driver.workspace.viewModel().inputs.givens, "angle",
                                    [](const Reading& given) { return given.quantity.id; }),
                 2);
        QVERIFY(!driver.document.edit("Find the speed", [](Slide& slide) {
            slide.part<Inverse>() = Inverse{{"speed"}, {{Goal::Kind::Result, "range", 30}}};
        }));
        QVERIFY(driver.document.slide().pins.isEmpty());
    }

    void theLegendIsDraggedAndItsEntriesReworded() {
        Driver driver;
        driver.type("angle", "30, 60");
        auto& charts = driver.find<ChartView>();
        onDialogs({[](QDialog& dialog) {
            pick(dialog, "legend", "Top left");
            pressEnter(dialog);
        }});
        clickPixel(charts, leftOf(charts.frames().at(1).area));
        const QRectF before = charts.frames().at(1).legend;
        Driver::drag(charts, before.center(), before.center() + QPointF(60, 20));
        const QRectF after = charts.frames().at(1).legend;
        QVERIFY((after.topLeft() - before.topLeft() - QPointF(60, 20)).manhattanLength() < 2);

        onDialogs({[](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "The lob");
            pick(dialog, "colour@1", "Green");
            pick(dialog, "line@1", "Dotted");
            pick(dialog, "markers@1", "Triangles");
            pressEnter(dialog);
        }});
        clickPixel(charts, after.bottomLeft() + QPointF(50, -8));
        QVERIFY(textsIn<ChartView>(driver).contains("The lob") && textsIn<StageView>(driver).contains("The lob"));
        const Expected<Lesson> saved = parseLesson(serializeLesson(driver.document.lesson()));
        QVERIFY(saved->slides == driver.document.lesson().slides);
        QVERIFY(saved->slides[0].pins[0].style == RunStyle({Hue::Force, 2, MarkerShape::Triangle}));
        driver.run("undo");
        driver.run("undo");
        QCOMPARE(charts.frames().at(1).legend, before);
    }

    void aTitleKeepsAHiddenValueHidden() {
        Driver driver;
        driver.document.open(lessonOfSlides({R"("asks": ["range"],
            "styles": {"stage": {"title": "R is {range}"}, "x": {"y": {"title": "Up to {range}"}}})"}));
        QVERIFY(textsIn<StageView>(driver).contains("R is ?"));
        QVERIFY(textsIn<ChartView>(driver).contains("Up to ?"));
        driver.run("show_all");
        QVERIFY(textsIn<StageView>(driver).contains("R is 40.8 m"));
    }

    void aClickOnAnAxisEditsNothingWhilePresenting() {
        Driver driver;
        driver.run("present");
        auto& stage = driver.find<StageView>();
        clickPixel(stage, leftOf(stage.map().area));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aScriptStylesItsCharts() {
        QCOMPARE(
            run({"export", "projectile", "--charts", "y,vy:y", "--axis", "y=0..33:11", "--axis", "t=0..7",
                 "--axis-title", "t=Time since the kick", "--grid", "fine", "--compare", "angle=30,60", "-o", "a.svg"})
                .status,
            0);
        const QStringList texts = textsOfSvg(m_folder.filePath("a.svg"));
        QCOMPARE(texts.count("33"), 2);
        QVERIFY(texts.contains("Time since the kick") && texts.contains("θ = 60°"));
        QCOMPARE(run({"export", "projectile", "--charts", "vy", "--axis", "vy=10..10.25:0.125", "--axis-title",
                      "vy=velocity / m s^-1", "-o", "a.svg"})
                     .status,
                 0);
        const QStringList typed{"10.125", "velocity / m s⁻¹"};
        QCOMPARE(among(typed, textsOfSvg(m_folder.filePath("a.svg"))), typed);
        QVERIFY(!textsOfSvg(m_folder.filePath("a.svg")).contains("(m/s)"));
        for (const auto& [wrong, status] : QList<std::pair<QStringList, int>>{{{"--axis", "y=5..1"}, 2},
                                                                              {{"--axis", "y=5"}, 2},
                                                                              {{"--axis", "why=0..1"}, 2},
                                                                              {{"--axis", "ax=0..1"}, 1},
                                                                              {{"--grid", "dots"}, 2},
                                                                              {{"--charts", "y+vy"}, 2},
                                                                              {{"--compare", "speed=1,-1"}, 2}})
            QCOMPARE(run(QStringList{"export", "projectile", "-o", "b.svg"} + wrong).status, status);
        QVERIFY(!QFile::exists(m_folder.filePath("b.svg")));
    }
};

static const bool figuresAdded = addSuite<FiguresTest>("figures");

} // namespace arcwise

#include "figures_test.moc"
