#include "tools/diagram_controls.h"

#include "base/tr.h"
#include "lesson/question/proofreading.h"
#include "views/controls/widgets.h"

#include <QKeyEvent>

namespace arcwise {
namespace {

/// Each keystroke is an edit of the slide, so Undo and Redo are left to the window.
class LiveField : public QLineEdit {
protected:
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        return !(key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) &&
               QLineEdit::event(event);
    }
};

} // namespace

void changeAnnotations(Slide& slide, const std::function<void(Annotations&)>& change) {
    Annotations annotations = annotationsOn(slide);
    change(annotations);
    setAnnotations(slide, annotations);
}

std::vector<Choice> labelChoices(const QString& symbol, const QString& value, const QString& both) {
    const QStringList ids = labelStyleNames();
    return {{ids[0], symbol},
            {ids[1], value},
            {ids[2], both},
            {ids[3], WindowTr::tr("Question mark")},
            {ids[4], WindowTr::tr("No label")}};
}

QLineEdit* itemTextField(ToolForm& form, const QString& id, const QString& name, const EditedItem& item,
                         QLabel* error) {
    auto* field = new LiveField;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setMaxLength(kMostTitleCharacters);
    QObject::connect(field, &QLineEdit::textEdited, &form, [=, &form](const QString& text) {
        const Failure failure = checkLabel(text, form.workspace.document.slide());
        error->setText(failure ? failure->message : QString());
        setShown(*error, failure.has_value());
        field->setAccessibleDescription(error->text());
        const QString mergeKey = id + QString::number(item.index(annotationsOn(form.workspace.document.slide())));
        if (!failure && field->isVisible())
            form.edit(
                name, [&](Slide& slide) { item.change(slide, [&](Annotation& edited) { edited.text = text; }); },
                mergeKey);
    });
    return field;
}

void syncItemText(QLineEdit& field, QLabel& error, const QString& text) {
    if (!field.hasFocus())
        error.hide();
    if (error.isHidden())
        showFieldText(field, text);
}

void addErrorBelow(ToolForm& form, QLabel* error) {
    error->setObjectName("error");
    form.layout()->addWidget(error);
    error->hide();
}

} // namespace arcwise
