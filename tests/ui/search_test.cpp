// Finding commands, presets and lessons by name.
#include "lesson/file/lesson_file.h"
#include "support/driver.h"
#include "support/suite.h"

namespace arcwise {

class SearchTest : public QObject {
    Q_OBJECT

    /// Types the words and then presses the keys. Returns what was listed.
    static QStringList searchFor(Driver& driver, const QString& words, const QList<Qt::Key>& keys = {Qt::Key_Return}) {
        QStringList names;
        onDialogs({[&](QDialog& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            for (const QChar letter : words)
                QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), {});
            const auto* list = dialog.findChild<QListWidget*>();
            for (int row = 0; row < list->count(); ++row)
                names << list->item(row)->text();
            for (const Qt::Key key : keys)
                QTest::keyClick(field, key);
        }});
        driver.press({"Ctrl+F"});
        Driver::settle();
        return names;
    }

private slots:
    void aCommandIsRunByAPartOfItsName() {
        Driver driver;
        QVERIFY(searchFor(driver, "PIN").contains("Unpin all"));
        QCOMPARE(driver.document.slide().pins.size(), 1);

        searchFor(driver, "pin explore", {Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(driver.document.slide().pins.size(), 0);
        QCOMPARE(searchFor(driver, " wall  add "), QStringList{"A wall"});
        QCOMPARE(driver.document.slide().scenario.surfaces.size(), 1);
    }

    void aTeachersOwnWordsLeadThere() {
        Driver driver;
        for (const auto& [words, name] : {std::pair{"write question", "Write a question…"},
                                          {"revision", "Practice questions…"},
                                          {"quiz", "Slides and questions"},
                                          {"air resistance", "Air resistance"},
                                          {"save image", "Export a picture…"},
                                          {"compare angles", "Compare values…"},
                                          {"dark mode", "Dark"},
                                          {"xyzzy worksheet", "Make a worksheet…"}})
            QCOMPARE(searchFor(driver, words, {Qt::Key_Escape}).value(0), name);
    }

    void aPresetOfAnotherModelIsOneStepToUndo() {
        Driver driver;
        searchFor(driver, "moon presets gravity");
        QVERIFY(driver.document.slide().model().id == "projectile" && driver.value("gravity") == 1.62);
        searchFor(driver, "baseball presets");
        QVERIFY(driver.document.slide().model().id == "drag" && std::abs(driver.value("mass") - 0.145) < 0.01);
        driver.run("undo");
        QVERIFY(driver.document.slide().model().id == "projectile" && driver.value("gravity") == 1.62);
    }

    void aReadyLessonAndARecentFileOpen() {
        Driver driver;
        searchFor(driver, "cliff ready");
        QVERIFY(driver.document.lesson().title.contains("cliff") && driver.document.lesson().slides.size() > 1);
        const QTemporaryDir folder;
        QVERIFY(!saveLesson({.title = "Mine", .slides = blankLesson().slides}, folder.filePath("R&D week.arcwise")));
        driver.window.takeFile(folder.filePath("R&D week.arcwise"));
        driver.run("new");
        QCOMPARE(searchFor(driver, "r&d").size(), 1);
        QCOMPARE(driver.document.lesson().title, "Mine");
    }

    void whatCannotBeUsedIsListedAndNotRun() {
        Driver driver;
        QCOMPARE(searchFor(driver, "redo", {Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}), QStringList{"Redo"});
        QCOMPARE(searchFor(driver, "(.*", {Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}), QStringList{});
        QVERIFY(!driver.document.isModified() && !QApplication::activeModalWidget());
    }

    void itSearchesInTheWindowsLanguage() {
        Driver driver;
        searchFor(driver, "简体");
        searchFor(driver, "英尺");
        QCOMPARE(driver.document.viewModel().format.system, UnitSystem::Feet);
        searchFor(driver, "english");
        driver.run("choose:si");
    }
};

static const bool searchAdded = addSuite<SearchTest>("search");

} // namespace arcwise

#include "search_test.moc"
