// Describes the accessibility tree to the page.
#include "base/tr.h"
#include "platform/browser/mirror.h"
#include "platform/spoken.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QJsonObject>
#include <QLineEdit>
#include <QTabBar>

namespace arcwise {
namespace {

/// A long table or list is mirrored around its current row.
constexpr int kMostMirroredRows = 60;

/// As ARIA names them. A part with no role gives way to its children.
QString mirroredRole(const QAccessibleInterface& part) {
    using enum QAccessible::Role;
    static const QHash<QAccessible::Role, const char*> roles{{Button, "button"},
                                                             {ButtonMenu, "button"},
                                                             {ButtonDropDown, "button"},
                                                             {CheckBox, "checkbox"},
                                                             {RadioButton, "radio"},
                                                             {Slider, "slider"},
                                                             {SpinBox, "textbox"},
                                                             {EditableText, "textbox"},
                                                             {ComboBox, "combobox"},
                                                             {StaticText, "paragraph"},
                                                             {Chart, "application"},
                                                             {Canvas, "application"},
                                                             {Equation, "region"},
                                                             {ProgressBar, "progressbar"},
                                                             {PageTabList, "tablist"},
                                                             {PageTab, "tab"},
                                                             {MenuBar, "menubar"},
                                                             {PopupMenu, "menu"},
                                                             {MenuItem, "menuitem"},
                                                             {Table, "grid"},
                                                             {Tree, "grid"},
                                                             {List, "listbox"},
                                                             {Grouping, "group"}};
    const auto* widget = qobject_cast<const QWidget*>(part.object());
    const bool takesKeys = widget && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() &&
                           !widget->accessibleName().isEmpty();
    const QString role = roles.value(part.role());
    if (part.role() == Graphic || (role == "paragraph" && !dynamic_cast<const Spoken*>(widget) && widget &&
                                   widget->property("text").toString().isEmpty()))
        return part.text(QAccessible::Name).isEmpty() ? QString() : "img";
    return !role.isEmpty() && (role != "group" || !part.text(QAccessible::Name).isEmpty()) ? role
           : takesKeys                                                                     ? "application"
                                                                                           : QString();
}

QJsonObject nodeFor(QAccessibleInterface& part, const QString& role) {
    const QAccessible::State state = part.state();
    const QRect rect = part.rect();
    const auto* widget = qobject_cast<const QWidget*>(part.object());
    QJsonObject node{{"id", static_cast<double>(QAccessible::uniqueId(&part))},
                     {"role", role},
                     {"name", part.text(QAccessible::Name)},
                     {"description", part.text(QAccessible::Description)},
                     {"rect", QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()}},
                     {"stop", widget && (widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled()},
                     {"disabled", static_cast<bool>(state.disabled)},
                     {"selected", static_cast<bool>(state.selected)},
                     {"popup", state.hasPopup || (role == "menuitem" && part.childCount() > 0)}};
    if (state.checkable)
        node["checked"] = static_cast<bool>(state.checked);
    return node;
}

QJsonArray cellNodes(QAccessibleTableInterface& table, int row, const QString& role) {
    QJsonArray cells;
    for (int column = 0; column < table.columnCount(); ++column)
        if (QAccessibleInterface* cell = table.cellAt(row, column)) {
            QJsonObject node = nodeFor(*cell, role);
            // ARIA gives a cell no tick of its own.
            if (role == "gridcell" && cell->state().checkable)
                node["name"] = (cell->state().checked ? WindowTr::tr("%1, ticked") : WindowTr::tr("%1, not ticked"))
                                   .arg(node["name"].toString());
            cells << node;
        }
    return cells;
}

/// Qt drops its cached cells after a change of rows only while its own bridge is active.
void dropStaleCells(QAbstractItemView& view, QAccessibleTableInterface& table, int first, int end) {
    for (int row = first; row < end; ++row)
        if (QAccessibleInterface* cell = table.cellAt(row, 0);
            cell && (!cell->isValid() || cell->tableCellInterface()->rowIndex() != row)) {
            QAccessibleTableModelChangeEvent reset(&view, QAccessibleTableModelChangeEvent::ModelReset);
            return table.modelChange(&reset);
        }
}

QJsonArray itemNodes(QAbstractItemView& view, QAccessibleTableInterface& table, bool isList) {
    QJsonArray rows;
    QJsonArray headings;
    for (int column = 0; column < table.columnCount() && !isList; ++column)
        headings << QJsonObject{{"id", QString("heading %1").arg(column)},
                                {"role", "columnheader"},
                                {"name", table.columnDescription(column)}};
    if (!isList)
        rows << QJsonObject{{"id", "headings"}, {"role", "row"}, {"children", headings}};
    const int first = std::max(0, view.currentIndex().row() - kMostMirroredRows / 2);
    const int end = std::min(table.rowCount(), first + kMostMirroredRows);
    dropStaleCells(view, table, first, end);
    for (int row = first; row < end; ++row)
        rows << (isList ? cellNodes(table, row, "option").at(0)
                        : QJsonObject{{"id", QString("row %1").arg(row)},
                                      {"role", "row"},
                                      {"children", cellNodes(table, row, "gridcell")}});
    return rows;
}

/// Row by row, and from left to right within a row.
std::vector<QAccessibleInterface*> childrenInReadingOrder(const QAccessibleInterface& part) {
    std::vector<QAccessibleInterface*> children;
    for (int i = 0; i < part.childCount(); ++i)
        if (QAccessibleInterface* child = part.child(i); child && !child->state().invisible && !child->rect().isEmpty())
            children.push_back(child);
    std::ranges::stable_sort(children, {}, [](const QAccessibleInterface* each) { return each->rect().top(); });
    for (auto row = children.begin(); row != children.end();) {
        const int middle = (*row)->rect().center().y();
        const auto next = std::find_if(row + 1, children.end(),
                                       [&](const QAccessibleInterface* each) { return each->rect().top() > middle; });
        std::stable_sort(row, next, [](const QAccessibleInterface* a, const QAccessibleInterface* b) {
            return a->rect().left() < b->rect().left();
        });
        row = next;
    }
    return children;
}

void addNodes(QJsonArray& nodes, QAccessibleInterface& part);

QJsonArray childNodes(const QAccessibleInterface& part) {
    QJsonArray nodes;
    for (QAccessibleInterface* child : childrenInReadingOrder(part))
        addNodes(nodes, *child);
    return nodes;
}

void addFieldDetails(QJsonObject& node, QAccessibleInterface& part, QWidget& widget) {
    if (const QLineEdit* line = lineEditOf(widget)) {
        node["value"] = line->text();
        node["caret"] = QJsonArray{line->hasSelectedText() ? line->selectionStart() : line->cursorPosition(),
                                   line->hasSelectedText() ? line->selectionEnd() : line->cursorPosition()};
    } else {
        node["value"] = part.text(QAccessible::Value);
        node["role"] = "textarea";
    }
    node["readOnly"] = widget.property("readOnly").toBool();
    node["autocomplete"] = widget.property("autocomplete").toString();
    node["placeholder"] = widget.property("placeholderText").toString();
}

void addNodes(QJsonArray& nodes, QAccessibleInterface& part) {
    const QString role = mirroredRole(part);
    auto* widget = qobject_cast<QWidget*>(part.object());
    if (role.isEmpty()) {
        for (const QJsonValue child : childNodes(part))
            nodes << child;
        return;
    }
    QJsonObject node = nodeFor(part, role);
    const auto* spoken = dynamic_cast<const Spoken*>(widget);
    if (spoken) {
        node["name"] = widget->accessibleName();
        node["text"] = spoken->spokenText();
        node["html"] = spoken->spokenHtml();
        node["description"] = spoken->keyHelp();
    } else if (const auto* list = qobject_cast<const QComboBox*>(widget)) {
        QJsonArray options;
        for (int i = 0; i < list->count(); ++i)
            options << list->itemText(i);
        node["options"] = options;
        node["value"] = list->currentIndex();
        // Qt gives the current choice as the name.
        const auto labels = part.relations(QAccessible::Label);
        if (!list->accessibleName().isEmpty() || !labels.isEmpty())
            node["name"] = labels.isEmpty() || !list->accessibleName().isEmpty()
                               ? list->accessibleName()
                               : labels[0].first->text(QAccessible::Name);
    } else if (role == "textbox" && widget) {
        addFieldDetails(node, part, *widget);
    } else if (const QAccessibleValueInterface* value = part.valueInterface()) {
        node["range"] = QJsonArray{value->minimumValue().toDouble(), value->currentValue().toDouble(),
                                   value->maximumValue().toDouble()};
        node["value"] = part.text(QAccessible::Value);
    } else if (auto* view = qobject_cast<QAbstractItemView*>(widget); view && part.tableInterface()) {
        node["children"] = itemNodes(*view, *part.tableInterface(), role == "listbox");
    } else if (QStringList{"group", "tablist", "menubar", "menu"}.contains(role)) {
        node["children"] = childNodes(part);
    } else if (role == "tab") {
        const auto* bar = qobject_cast<const QTabBar*>(part.parent()->object());
        node["selected"] = node["stop"] = bar && bar->currentIndex() == part.parent()->indexOfChild(&part);
    }
    if (role == "tablist")
        node["stop"] = false;
    nodes << node;
    // Such as a text's editor, and the buttons that float on a stage.
    if (spoken || role == "application")
        for (const QJsonValue child : childNodes(part))
            nodes << child;
}

} // namespace

QLineEdit* lineEditOf(QWidget& field) {
    auto* itself = qobject_cast<QLineEdit*>(&field);
    return itself ? itself : field.findChild<QLineEdit*>();
}

QJsonArray mirroredWindows() {
    const QWidget* modal = QApplication::activeModalWidget();
    QJsonArray windows;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        const bool isPopup = window->windowType() == Qt::Popup;
        if (!window->isVisible() || window->windowType() == Qt::ToolTip || (modal && window != modal && !isPopup))
            continue;
        QAccessibleInterface& part = *QAccessible::queryAccessibleInterface(window);
        const bool fillsPage = !isPopup && window->windowFlags().testFlag(Qt::FramelessWindowHint);
        QJsonObject node = nodeFor(part, fillsPage                               ? "main"
                                         : part.role() == QAccessible::PopupMenu ? "menu"
                                                                                 : "dialog");
        node["name"] =
            isPopup ? window->property("title").toString().remove(u'&') : window->windowTitle().remove("[*]");
        node["children"] = childNodes(part);
        windows << node;
    }
    return windows;
}

} // namespace arcwise
