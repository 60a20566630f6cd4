// The export dialog's choices, and the files that they give.
#include "platform/dialogs.h"
#include "render/text.h"
#include "shell/dialogs/export_dialog.h"
#include "support/driver.h"
#include "support/lettering.h"
#include "support/suite.h"
#include "tables/archive.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QLayout>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace arcwise {

class ExportingTest : public QObject {
    Q_OBJECT

    static void select(QDialog& dialog, const char* name, const QVariant& data) {
        auto* box = dialog.findChild<QComboBox*>(name);
        QTest::keyClick(box, Qt::Key_Home);
        for (int i = 0; i < box->findData(data); ++i)
            QTest::keyClick(box, Qt::Key_Down);
    }

    static void retype(QDialog& dialog, const char* name, const QString& text) {
        auto* field = dialog.findChild<QLineEdit*>(name);
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, text);
    }

private slots:
    void cleanup() { QSettings().remove("export"); }

    void theRendererFollowsTheFileThatIsWritten_data() {
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("name");
        QTest::newRow("an SVG while the box says PNG") << "png" << "x.svg";
        QTest::newRow("a PNG while the box says SVG") << "svg" << "x.png";
    }

    void theRendererFollowsTheFileThatIsWritten() {
        QFETCH(const QString, chosen);
        QFETCH(const QString, name);
        Driver driver;
        driver.selectModel("walker");
        const QTemporaryDir folder;
        const SpaceRenderer magenta = [](const ViewModel&, const Camera&, double, const Look&, QSize size) {
            QImage picture(size, QImage::Format_RGB32);
            picture.fill(Qt::magenta);
            return picture;
        };
        onDialogs({[&](QDialog& dialog) {
                       select(dialog, "view", static_cast<int>(FigureView::Stage));
                       select(dialog, "format", chosen);
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath(name))});
        showDialog(new ExportDialog(driver.workspace, magenta, &driver.window));
        Driver::settle();
        const Expected<QByteArray> bytes = readFile(folder.filePath(name), 50);
        CHECK_OK(bytes);
        if (name.endsWith("png"))
            QVERIFY(shareOf(QImage::fromData(*bytes), Qt::magenta) > 0.5);
        else
            QVERIFY(bytes->contains("<path") && !bytes->contains("<image"));
    }

    void theFormatThatWasWrittenIsRemembered() {
        Driver driver;
        const QTemporaryDir folder;
        for (const QString format : {"pdf", "jpg", "gif", "mp4"}) {
            if (!exportExtensions().contains(format))
                continue;
            onDialogs({[](QDialog& dialog) {
                           retype(dialog, "width", "64");
                           retype(dialog, "figure_height", "48");
                           pressing("Save")(dialog);
                       },
                       choosingFile(folder.filePath("x." + format))});
            driver.run("export");
            QTRY_VERIFY(QFile::exists(folder.filePath("x." + format)));
            QString offered;
            onDialogs({[&](QDialog& dialog) {
                offered = dialog.findChild<QComboBox*>("format")->currentData().toString();
                dialog.reject();
            }});
            driver.run("export");
            QCOMPARE(offered, format);
        }
        // A copied picture does not take an animation's size.
        ExportDialog(driver.workspace, {}, &driver.window).copy();
        QCOMPARE(QGuiApplication::clipboard()->image().size(),
                 isOfKind(QSettings().value("export/format").toString(), ExportFormat::Kind::Animation)
                     ? QSize(1600, 1000)
                     : QSize(64, 48));
    }

    void aTypedSizeStays() {
        Driver driver;
        const QTemporaryDir folder;
        onDialogs({[](QDialog& dialog) {
                       retype(dialog, "width", "900");
                       select(dialog, "format", "gif");
                       select(dialog, "format", "png");
                       select(dialog, "view", static_cast<int>(FigureView::Page));
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath("x.png"))});
        driver.run("export");
        QCOMPARE(QImage(folder.filePath("x.png")).size(), QSize(900, 2339));
        ExportDialog(driver.workspace, {}, &driver.window).copy();
        QCOMPARE(QGuiApplication::clipboard()->image().size(), QSize(900, 1000));
    }

    void aPresetSetsThePrintedSizeAndEveryChoiceIsRemembered() {
        Driver driver;
        const QTemporaryDir folder;
        onDialogs({[](QDialog& dialog) {
                       select(dialog, "view", static_cast<int>(FigureView::Stage));
                       select(dialog, "preset", "column");
                       QTest::keyClick(dialog.findChild<QComboBox*>("theme"), Qt::Key_End);
                       retype(dialog, "dpi", "254");
                       retype(dialog, "font_size", "9");
                       for (const char* box : {"values", "scenery", "cursor"})
                           QTest::keyClick(dialog.findChild<QCheckBox*>(box), Qt::Key_Space);
                       QVERIFY(dialog.height() <= 700 && dialog.width() <= 1366);
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath("first.png"))});
        driver.run("export");
        const QImage first(folder.filePath("first.png"));
        // 8 × 6 cm at 100 pixels to the centimetre.
        QCOMPARE(first.size(), QSize(800, 600));
        QCOMPARE(first.dotsPerMeterX(), 10'000);
        onDialogs({[](QDialog& dialog) {
                       QCOMPARE(dialog.findChild<QComboBox*>("preset")->currentText(), "One column");
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath("second.png"))});
        driver.run("export");
        QCOMPARE(QImage(folder.filePath("second.png")), first);
        // The menu's Copy takes the size, but is always of the charts as they are shown.
        driver.run("copy");
        const QImage copied = QGuiApplication::clipboard()->image();
        QCOMPARE(copied.size(), QSize(800, 600));
        QCOMPARE(copied.dotsPerMeterX(), 10'000);
        QVERIFY(copied != first);
    }

    void anImpossibleSizeIsRefusedAtItsField_data() {
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        QTest::newRow("narrow") << QByteArray("width") << "3" << "from 16 to 16384 pixels";
        QTest::newRow("tall") << QByteArray("figure_height") << "5 m" << "from 16 to 16384 pixels";
        QTest::newRow("words") << QByteArray("dpi") << "fine" << "from 10 to 2400";
        QTest::newRow("large text") << QByteArray("font_size") << "40" << "from 4 to 13 points";
    }

    void anImpossibleSizeIsRefusedAtItsField() {
        QFETCH(const QByteArray, field);
        QFETCH(const QString, typed);
        QFETCH(const QString, reason);
        Driver driver;
        onDialogs({[&](QDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            select(dialog, "preset", "column");
            retype(dialog, field, typed);
            dialog.layout()->activate();
            const auto* fault = dialog.findChild<QLabel*>("size_fault");
            const auto* refused = dialog.findChild<QLineEdit*>(field);
            CHECK_MENTIONS(fault->text(), reason);
            QCOMPARE(refused->accessibleDescription(), fault->text());
            const int gap = fault->y() - refused->geometry().bottom();
            QVERIFY(fault->isVisible() && gap > 0 && gap < 12);
            QVERIFY(!dialog.findChild<QPushButton*>("save")->isEnabled());
            select(dialog, "preset", "slide");
            QVERIFY(!fault->isVisible() && dialog.findChild<QPushButton*>("save")->isEnabled());
        }});
        driver.run("export");
    }

    void thePreviewIsWhatIsWritten() {
        Driver driver;
        const QTemporaryDir folder;
        QImage previewed;
        onDialogs({[&](QDialog& dialog) {
                       select(dialog, "preset", "column");
                       previewed = dialog.findChild<QLabel*>("preview")->pixmap().toImage();
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath("x.png"))});
        driver.run("export");
        const auto blurred = [](const QImage& image) {
            return image.scaled(80, 60, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage seen = blurred(previewed);
        const QImage written = blurred(QImage(folder.filePath("x.png")));
        int worst = 0;
        for (int i = 0; i < 80 * 60; ++i)
            worst = std::max(worst, std::abs(qGray(seen.pixel(i % 80, i / 80)) - qGray(written.pixel(i % 80, i / 80))));
        QVERIFY2(worst < 40, qPrintable(QString::number(worst)));
    }

    void thePreviewTurnsThePagesOfALongDerivation() {
        Driver driver;
        onDialogs({[](QDialog& dialog) {
            const auto closing = qScopeGuard([&] { dialog.reject(); });
            select(dialog, "view", static_cast<int>(FigureView::Derivation));
            auto* next = dialog.findChild<QToolButton*>("next_page");
            QVERIFY(!next->isVisible());
            CHECK_MENTIONS(dialog.findChild<QLabel*>("status")->text(), "Choose PDF");
            select(dialog, "format", "pdf");
            const QImage first = dialog.findChild<QLabel*>("preview")->pixmap().toImage();
            QTest::keyClick(next, Qt::Key_Space);
            CHECK_MENTIONS(dialog.findChild<QLabel*>("page_number")->text(), "Page 2 of");
            QVERIFY(dialog.findChild<QLabel*>("preview")->pixmap().toImage() != first);
        }});
        driver.run("export");
    }

    void thePictureIsDraggedOutAsAnImageAndAsAFile() {
        if (QGuiApplication::platformName() != "xcb")
            QSKIP("Only X11's drags can be driven by simulated events.");
        Driver driver;
        QImage image;
        QList<QUrl> files;
        onDialogs({[&](QDialog& dialog) {
            select(dialog, "format", "svg");
            select(dialog, "preset", "slide");
            auto* preview = dialog.findChild<QLabel*>("preview");
            // This runs inside the drag's own event loop.
            QTimer::singleShot(0, &dialog, [&] {
                if (const auto* drag = dialog.findChild<QDrag*>()) {
                    image = drag->mimeData()->imageData().value<QImage>();
                    files = drag->mimeData()->urls();
                }
                QDrag::cancel();
            });
            QTest::mousePress(preview, Qt::LeftButton, {}, {50, 50});
            QMouseEvent move(QEvent::MouseMove, QPointF(90, 90), preview->mapToGlobal(QPointF(90, 90)), Qt::NoButton,
                             Qt::LeftButton, {});
            QCoreApplication::sendEvent(preview, &move);
            QTest::mouseRelease(preview, Qt::LeftButton, {}, {90, 90});
            dialog.reject();
        }});
        driver.run("export");
        QCOMPARE(image.size(), QSize(1920, 1080));
        QCOMPARE(files.size(), 1);
        QCOMPARE(files[0].fileName(), "Projectile.svg");
        CHECK_MENTIONS(*readFile(files[0].toLocalFile(), 10), "</svg>");
    }

    void theFileMenuExportsADeck() {
        Driver driver;
        const QTemporaryDir folder;
        driver.type("speed", "13");
        onDialogs({choosingFile(folder.filePath("lesson"))});
        driver.run("export_deck");
        const Expected<QByteArray> bytes = readFile(folder.filePath("lesson.pptx"), 50);
        CHECK_OK(bytes);
        CHECK_MENTIONS(*Archive::open(*bytes)->unpack("ppt/slides/slide1.xml"), "Launch speed: 13");
    }

    void aWholePageTakesTheTitle() {
        Driver driver;
        const QTemporaryDir folder;
        onDialogs({[](QDialog& dialog) {
                       select(dialog, "view", static_cast<int>(FigureView::Page));
                       retype(dialog, "title", "Monday's demonstration");
                       pressing("Save")(dialog);
                   },
                   choosingFile(folder.filePath("x.svg"))});
        driver.run("export");
        const Expected<QByteArray> svg = readFile(folder.filePath("x.svg"), 50);
        QVERIFY(svg && svg->contains("demonstration"));
    }

    void eachRunHasItsOwnEquations() {
        Slide slide = defaultSlide(scenarioOf("projectile speed=10 angle=60 gravity=10"));
        slide.pins = {{scenarioOf("projectile speed=30 angle=60 gravity=10")},
                      {scenarioOf("projectile speed=50 angle=60 gravity=10")}};
        QStringList written;
        watchLettering([&](const Lettering& each) { written << each.text; });
        const Expected<QImage> image = renderImage(viewModelOf(slide), {.size = {800, 500}, .withEquations = true});
        watchLettering({});
        CHECK_OK(image);
        QStringList rows;
        for (const auto& [label, lines] : viewModelOf(slide).working.equationsOfRuns()) {
            QVERIFY(written.contains(label + u':'));
            for (const Line& line : lines)
                if (line.left->quantity.role == Role::X)
                    rows << label + ": " + print(numericalForm(line, {}), Markup::Text);
        }
        QCOMPARE(rows, QStringList({"v₀ = 10 m/s: x = 5t", "v₀ = 30 m/s: x = 15t", "v₀ = 50 m/s: x = 25t"}));
    }
};

static const bool exportingAdded = addSuite<ExportingTest>("exporting");

} // namespace arcwise

#include "exporting_test.moc"
