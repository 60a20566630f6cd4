#include "shell/style.h"

#include "views/controls/widgets.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace arcwise {
namespace {

/// The minimum height and width of a control on a touch screen.
constexpr int kFingerSize = 40;

/// Fusion's behaviour and layout, drawn flat.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    Look look;

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        switch (hint) {
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_UnderlineShortcut:
        case SH_EtchDisabledText:
            return 0;
        case SH_Menu_Scrollable:
            return 1;
        default:
            return QProxyStyle::styleHint(hint, option, widget, data);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_SliderLength:
            return px(22);
        case PM_SliderThickness:
        case PM_SliderControlThickness:
            return touchSized(px(22));
        case PM_MenuScrollerHeight:
            return px(look.touch ? 28 : 12);
        case PM_ButtonIconSize:
        case PM_SmallIconSize:
            return px(18);
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            return px(16);
        case PM_MessageBoxIconSize:
            return px(36);
        case PM_ScrollBarExtent:
            return px(11);
        case PM_SplitterWidth:
            return 5;
        case PM_ButtonShiftHorizontal:
        case PM_ButtonShiftVertical:
            return 0;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        // The menu bar asks for this at the start, and Qt's own would load the desktop's icons.
        if (which == SP_ToolBarHorizontalExtensionButton)
            return icon("others");
        if (which == SP_MessageBoxQuestion || which == SP_MessageBoxInformation)
            return icon("question");
        return which == SP_MessageBoxWarning || which == SP_MessageBoxCritical
                   ? icon("warning")
                   : QProxyStyle::standardIcon(which, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        if (type == CT_ToolButton)
            return {touchSized(contents.width() + px(8) + (hasArrow(*option) ? px(12) : 0)), touchSized(px(28))};
        if (type == CT_PushButton || type == CT_ComboBox)
            return {size.width() + px(type == CT_ComboBox ? 4 : 12), touchSized(px(28))};
        if (type == CT_LineEdit)
            size.setHeight(px(24) + 2);
        const bool isEntry = type == CT_MenuItem && size.height() > 14;
        if (isEntry)
            size += QSize(px(10), px(4));
        if (isEntry || type == CT_LineEdit || type == CT_SpinBox || type == CT_CheckBox || type == CT_MenuBarItem ||
            (type == CT_ItemViewItem && widget && widget->inherits("QListView")))
            size.setHeight(touchSized(size.height()));
        // The button beside the tabs is a little less tall than they are.
        if (type == CT_TabBarTab)
            size.setHeight(touchSized(size.height() - 2) + 2);
        return size;
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subElementRect(element, option, widget);
        return element == SE_LineEditContents ? rect.adjusted(2, 0, -2, 0) : rect;
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        // Fusion leaves 19 pixels for the arrow, whatever the size of the text.
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, std::min(0, 19 - px(19)), 0)
                                                                      : rect;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const Theme& theme = *look.theme;
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        if (element == PE_PanelButtonCommand) {
            const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
                                   option->state.testFlag(State_Enabled);
            box(*painter, option->rect,
                hovered(*option, isDefault ? blend(theme.paper, theme.accent, 0.14) : theme.paper),
                isDefault ? theme.accent : theme.rule, keyFocused(*option));
        } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
            box(*painter, look.touch ? option->rect.adjusted(0, 3, 0, -3) : option->rect,
                option->state.testFlag(State_ReadOnly) ? theme.panel : theme.paper, theme.outline(),
                option->state.testFlag(State_HasFocus));
        } else if (element == PE_Frame && widget && widget->inherits("QPlainTextEdit")) {
            painter->setPen(widget->hasFocus() ? theme.accent : theme.outline());
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            const bool on = option->state.testFlag(State_On);
            box(*painter, option->rect, on ? theme.accent : theme.paper, on ? theme.accent : theme.muted(), false);
            if (on)
                stroke(*painter, QRectF(option->rect).center(), {{-4, 0}, {-1, 3}, {4, -3}}, theme.paper);
        } else if (element == PE_FrameFocusRect) {
            if (option->state.testFlag(State_KeyboardFocusChange) && widget && !widget->inherits("QPushButton"))
                box(*painter, option->rect, Qt::transparent, theme.accent, true);
        } else if (element != PE_FrameTabBarBase && element != PE_FrameTabWidget && element != PE_FrameStatusBarItem) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const QRect& rect = option->rect;
        if (element == CE_TabBarTabShape) {
            if (option->state.testFlag(State_Selected))
                painter->fillRect(rect.adjusted(8, rect.height() - 2, -8, 0), look.theme->accent);
        } else if (element == CE_Splitter) {
            const bool upright = option->state.testFlag(State_Horizontal);
            painter->fillRect(rect, look.theme->paper);
            painter->fillRect(upright ? QRect(rect.center().x(), 0, 1, rect.height())
                                      : QRect(0, rect.center().y(), rect.width(), 1),
                              look.theme->grid);
        } else if (element == CE_ComboBoxLabel && widget && widget->foregroundRole() == QPalette::PlaceholderText) {
            painter->setPen(look.theme->muted());
            QCommonStyle::drawControl(element, option, painter, widget); // NOLINT(bugprone-parent-virtual-call)
        } else if (element == CE_MenuBarEmptyArea) {
            painter->fillRect(rect, look.theme->panel);
        } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
                   item && element == CE_MenuBarItem) {
            painter->fillRect(rect, option->state.testFlag(State_Selected) ? look.theme->rule : look.theme->panel);
            drawItemText(painter, rect, Qt::AlignCenter | Qt::TextHideMnemonic, item->palette, true, item->text,
                         QPalette::WindowText);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const Theme& theme = *look.theme;
        if (control == CC_Slider) {
            drawSlider(*option, *painter, widget);
        } else if (control == CC_ScrollBar) {
            const auto* bar = static_cast<const QStyleOptionSlider*>(option);
            painter->fillRect(option->rect,
                              option->palette.color(widget ? widget->backgroundRole() : QPalette::Window));
            if (bar->maximum > bar->minimum)
                box(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    theme.outline(), Qt::transparent, false);
        } else if (control == CC_ComboBox) {
            box(*painter, option->rect, hovered(*option, theme.paper), theme.outline(), keyFocused(*option));
            drawArrow(*painter, option->rect, 13);
        } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
            const bool on = option->state.testFlag(State_On);
            box(*painter, option->rect,
                faded(on ? theme.accent : theme.ink(), on                   ? 0.12
                                                       : isHovered(*option) ? 0.07
                                                                            : 0),
                !widget || !widget->property("outlined").toBool() ? QColor(Qt::transparent)
                : on                                              ? theme.accent
                                                                  : theme.rule,
                keyFocused(*option));
            QStyleOptionToolButton label = *tool;
            label.rect.adjust(px(4), 0, -px(hasArrow(*option) ? 14 : 4), 0);
            if (on)
                label.palette.setColor(QPalette::ButtonText, theme.accent);
            drawControl(CE_ToolButtonLabel, &label, painter, widget);
            if (hasArrow(*option))
                drawArrow(*painter, option->rect, 11);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

private:
    int px(double size) const { return qRound(look.px(size)); }
    int touchSized(int size) const { return look.touch ? std::max(size, kFingerSize) : size; }

    /// On a touch screen the hover state would stick to the control that was touched last.
    bool isHovered(const QStyleOption& option) const { return option.state.testFlag(State_MouseOver) && !look.touch; }

    static bool keyFocused(const QStyleOption& option) {
        return option.state.testFlag(State_HasFocus) && option.state.testFlag(State_KeyboardFocusChange);
    }

    static bool hasArrow(const QStyleOption& option) {
        const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(&option);
        return tool && tool->features.testFlag(QStyleOptionToolButton::HasMenu);
    }

    QColor hovered(const QStyleOption& option, const QColor& fill) const {
        return blend(fill, look.theme->ink(), option.state.testFlag(State_Sunken) ? 0.1 : isHovered(option) ? 0.04 : 0);
    }

    void box(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge, bool focused) const {
        if (fill.alpha() == 0 && edge.alpha() == 0 && !focused)
            return;
        const double inset = focused ? 1 : 0.5;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(focused ? look.theme->accent : edge, 2 * inset));
        painter.setBrush(fill);
        const double radius = std::min(5.0, rect.height() / 4.5);
        painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
        painter.restore();
    }

    void stroke(QPainter& painter, QPointF centre, const QList<QPointF>& points, const QColor& colour) const {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre);
        painter.scale(look.scale, look.scale);
        painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        painter.restore();
    }

    void drawArrow(QPainter& painter, const QRectF& rect, double inset) const {
        stroke(painter, {rect.right() - look.px(inset), rect.center().y()}, {{-3.5, -1.5}, {0, 2}, {3.5, -1.5}},
               look.theme->muted());
    }

    void drawSlider(const QStyleOptionComplex& option, QPainter& painter, const QWidget* widget) const {
        const QColor colour = option.state.testFlag(State_Enabled)
                                  ? option.palette.color(QPalette::Active, QPalette::Highlight)
                                  : look.theme->rule;
        const QPointF knob(QRectF(subControlRect(CC_Slider, &option, SC_SliderHandle, widget)).center().x(),
                           QRectF(option.rect).center().y());
        const QRectF groove(option.rect.left() + 3, std::round(knob.y()) - px(2), option.rect.width() - 6, 2 * px(2));
        painter.fillRect(groove, look.theme->rule);
        painter.fillRect(QRectF(groove.topLeft(), QPointF(knob.x(), groove.bottom())), colour);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (option.state.testFlag(State_HasFocus)) {
            painter.setPen(QPen(look.theme->ink(), look.px(1.5)));
            painter.setBrush(faded(colour, 0.3));
            painter.drawEllipse(knob, look.px(10), look.px(10));
            painter.setPen(Qt::NoPen);
        }
        painter.setBrush(colour);
        painter.drawEllipse(knob, look.px(7.5), look.px(7.5));
        painter.restore();
    }
};

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink());
        palette.setColor(QPalette::Disabled, role, blend(theme.muted(), theme.panel, 0.4));
    }
    for (const auto role : {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText})
        palette.setColor(role, theme.paper);
    for (const auto role : {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited})
        palette.setColor(role, theme.accent);
    palette.setColor(QPalette::AlternateBase, blend(theme.paper, theme.accent, 0.06));
    palette.setColor(QPalette::PlaceholderText, theme.muted());
    palette.setColor(QPalette::BrightText, theme.warning);
    return palette;
}

} // namespace

void remeasureWidgets() {
    for (QWidget* widget : QApplication::allWidgets()) {
        for (const QEvent::Type type : {QEvent::FontChange, QEvent::StyleChange}) {
            QEvent change(type);
            QApplication::sendEvent(widget, &change);
        }
        // A button drops its cached size hint only when its content changes.
        if (auto* button = qobject_cast<QAbstractButton*>(widget))
            button->setIcon(button->icon());
    }
}

void applyStyle(const Look& look) {
    static QPointer<FlatStyle> style;
    if (!style)
        QApplication::setStyle(style = new FlatStyle);
    const bool resized = std::exchange(style->look, look).touch != look.touch;
    QApplication::setPalette(paletteOf(*look.theme));
    QToolTip::setPalette(QApplication::palette());
    QApplication::setFont(look.font(13));
    if (resized)
        remeasureWidgets();
}

} // namespace arcwise
