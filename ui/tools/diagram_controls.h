// What the two parts of the diagram tool share.
#pragma once

#include "lesson/diagram/annotations.h"
#include "tools/tool_form.h"

namespace arcwise {

inline constexpr auto annotationsOn = partOrDefault<Annotations>;

void changeAnnotations(Slide& slide, const std::function<void(Annotations&)>& change);

/// The item that a group of controls edits. Its index may be out of range, and the controls are then hidden.
struct EditedItem {
    std::function<qsizetype(const Annotations&)> index;

    bool isOn(const Slide& slide) const {
        const Annotations annotations = annotationsOn(slide);
        return index(annotations) >= 0 && index(annotations) < annotations.items.size();
    }
    Annotation on(const Slide& slide) const { return annotationsOn(slide).items.value(index(annotationsOn(slide))); }
    void change(Slide& slide, const std::function<void(Annotation&)>& edit) const {
        if (isOn(slide))
            changeAnnotations(slide, [&](Annotations& annotations) { edit(annotations.items[index(annotations)]); });
    }
};

/// In the order of LabelStyle.
std::vector<Choice> labelChoices(const QString& symbol, const QString& value, const QString& both);
/// A text that cannot be read stays in its field with the reason in `error`, and does not reach the slide.
QLineEdit* itemTextField(ToolForm& form, const QString& id, const QString& name, const EditedItem& item, QLabel* error);
void syncItemText(QLineEdit& field, QLabel& error, const QString& text);
/// Adds a label that stays hidden until its field has something to say.
void addErrorBelow(ToolForm& form, QLabel* error);

/// The points, texts and arrows: buttons that add them, and the controls of the one that is chosen in a list.
void addOwnItems(ToolForm& form);

} // namespace arcwise
