// A slider that a finger can use.
#pragma once

#include <QSlider>

namespace arcwise {

/// A press on the groove brings the knob there and holds it. A press on the knob moves nothing.
class Slider : public QSlider {
    Q_OBJECT
public:
    explicit Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {}

    /// Ends a drag, though the button is still down.
    void letGo();

signals:
    /// Before the press has changed the value, unlike `sliderPressed`.
    void grabbed();

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace arcwise
