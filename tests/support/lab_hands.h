// Working the video lab.
#pragma once

#include "lesson/features/filming.h"
#include "support/driver.h"
#include "support/studio.h"
#include "video_lab/clip_view.h"

#include <QApplication>
#include <QLabel>
#include <QMimeData>

namespace arcwise {

inline void dropOn(Driver& driver, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&driver.window, &enter);
    QApplication::sendEvent(&driver.window, &drop);
    Driver::settle();
}

/// The open video lab.
struct LabHands {
    Driver& driver;
    ClipView& view = driver.find<ClipView>();

    const Film& film() const { return *driver.document.slide().part<Film>(); }
    int frame() const { return driver.find<QSlider>("frame").value(); }
    QPointF placeOf(Vec3 pixel) const { return view.placement().map(QPointF(pixel.x, pixel.y)); }

    void click(Vec3 pixel) const {
        QTest::mouseClick(&view, Qt::LeftButton, {}, placeOf(pixel).toPoint());
        Driver::settle();
    }

    void drag(Vec3 from, Vec3 to) const { Driver::drag(view, placeOf(from), placeOf(to)); }

    void press(Qt::Key key, int times = 1, Qt::KeyboardModifiers modifiers = {}) const {
        for (int i = 0; i < times; ++i)
            QTest::keyClick(&view, key, modifiers);
        Driver::settle();
    }

    double gravity() const { return driver.find<QLabel>("lab_g").text().section(u' ', 2, 2).toDouble(); }

    void measure(const FilmedThrow& shot) const {
        press(Qt::Key_Right, 20);
        click(shot.ballAt(20));
        drag({40, 300}, {40, 200});
        driver.type("stick_length", "50 cm");
    }
};

} // namespace arcwise
