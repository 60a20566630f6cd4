// A file as Tracker would save it for a drawn clip.
#pragma once

#include <QString>

namespace arcwise {

/// Frames 12 to 60 of the usual FilmedThrow, with the origin at (60, 300).
inline QByteArray trackerFile() {
    QString points;
    for (int frame = 12; frame <= 60; ++frame) {
        const double t = (frame - 12) / 60.0;
        points +=
            QString(
                R"(<property name="[%1]" type="object"><object class="PointMass$FrameData"><property name="x" type="double">%2</property><property name="y" type="double">%3</property></object></property>)")
                .arg(frame)
                .arg(60 + 400 * t, 0, 'g', 17)
                .arg(200 - 800 * t + 981 * t * t, 0, 'g', 17);
    }
    return QString(R"(<?xml version="1.0" encoding="UTF-8"?>
<object class="org.opensourcephysics.cabrillo.tracker.TrackerPanel">
<property name="videoclip" type="object"><object class="VideoClip"><property name="path" type="string">videos/throw.mp4</property></object></property>
<property name="clipcontrol" type="object"><object class="StepperClipControl"><property name="delta_t" type="double">16.666666666666668</property></object></property>
<property name="coords" type="object"><object class="ImageCoordSystem"><property name="framedata" type="array"><property name="[0]" type="object"><object class="FrameData">
<property name="xorigin" type="double">60</property><property name="yorigin" type="double">300</property><property name="angle" type="double">0</property>
<property name="xscale" type="double">200</property><property name="yscale" type="double">200</property></object></property></property></object></property>
<property name="tracks" type="collection"><property name="item" type="object"><object class="org.opensourcephysics.cabrillo.tracker.PointMass">
<property name="name" type="string">ball</property><property name="framedata" type="array">%1</property></object></property></property>
</object>)")
        .arg(points)
        .toUtf8();
}

} // namespace arcwise
