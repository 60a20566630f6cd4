#include "views/controls/slider.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

namespace arcwise {

void Slider::letGo() {
    if (!isSliderDown())
        return;
    QMouseEvent release(QEvent::MouseButtonRelease, {}, {}, Qt::LeftButton, Qt::NoButton, Qt::NoModifier);
    mouseReleaseEvent(&release);
    setSliderDown(false);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || maximum() == minimum())
        return;
    emit grabbed();
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRect knob = style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
    const int x = qRound(event->position().x());
    if (x < knob.left() || x > knob.right())
        setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), x - knob.width() / 2, width() - knob.width()));
    const QPointF onKnob(x, knob.center().y());
    QMouseEvent press(event->type(), onKnob, mapToGlobal(onKnob), event->button(), event->buttons(),
                      event->modifiers());
    QSlider::mousePressEvent(&press);
}

} // namespace arcwise
