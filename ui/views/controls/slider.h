// A slider suited to touch screens.
#pragma once

#include <QSlider>

namespace arcwise {

/// A press on the groove moves the knob there and starts a drag. A press on the knob leaves the value unchanged.
class Slider : public QSlider {
    Q_OBJECT
public:
    explicit Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {}

    /// Ends a drag even though the mouse button is still down.
    void letGo();

signals:
    /// Emitted before the press changes the value, unlike `sliderPressed`.
    void grabbed();

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace arcwise
