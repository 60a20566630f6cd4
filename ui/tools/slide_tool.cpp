// The controls for a lesson's slides and their words.
#include "core/tr.h"

#include "tools/tool_form.h"
#include "views/controls/widgets.h"

#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>

namespace arcwise {
namespace {

void addSlideList(ToolForm& form) {
    Document& document = form.workspace.document;
    auto* list = new QListWidget;
    list->setObjectName("slides");
    list->setAccessibleName(WindowTr::tr("Slides"));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setFixedHeight(qRound(form.workspace.look().px(104)));
    QObject::connect(list, &QListWidget::currentRowChanged, &form, [&document](int row) { document.goToSlide(row); });
    form.add(list, [list, &document](const Slide&) {
        const QSignalBlocker quiet(list);
        const QList<Slide>& slides = document.lesson().slides;
        while (list->count() > slides.size())
            delete list->takeItem(list->count() - 1);
        for (int i = 0; i < slides.size(); ++i) {
            const QString text =
                QString::number(i + 1) + "   " +
                (slides[i].title.isEmpty() ? slides[i].model().name : slides[i].title.left(120).simplified());
            if (i == list->count())
                list->addItem(text);
            else
                list->item(i)->setText(text);
        }
        list->setCurrentRow(document.index());
    });

    QList<QToolButton*> buttons;
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip,
                               const Document::LessonEdit& change) {
        buttons << toolButton(name, text, tip);
        buttons.last()->setObjectName("slide:" + name);
        QObject::connect(buttons.last(), &QToolButton::clicked, &form,
                         [&document, tip, change] { document.editLesson(tip, change); });
    };
    addButton("add", WindowTr::tr("Add"), WindowTr::tr("Add a slide"), [](Lesson& lesson, int& index) {
        const Slide fresh = defaultSlide(defaultScenario(lesson.slides[index].model()));
        lesson.slides.insert(++index, fresh);
    });
    addButton("copy", WindowTr::tr("Copy"), WindowTr::tr("Copy the slide"), [](Lesson& lesson, int& index) {
        const Slide copy = lesson.slides[index];
        lesson.slides.insert(++index, copy);
    });
    addButton("up", {}, WindowTr::tr("Move the slide earlier"), [](Lesson& lesson, int& index) {
        --index;
        lesson.slides.swapItemsAt(index, index + 1);
    });
    addButton("down", {}, WindowTr::tr("Move the slide later"), [](Lesson& lesson, int& index) {
        ++index;
        lesson.slides.swapItemsAt(index, index - 1);
    });
    addButton("erase", {}, WindowTr::tr("Delete the slide"), [](Lesson& lesson, int& index) {
        lesson.slides.removeAt(index);
        index = std::min(index, static_cast<int>(lesson.slides.size()) - 1);
    });
    form.addRow({buttons[0], buttons[1], nullptr, buttons[2], buttons[3], buttons[4]},
                [buttons, &document](const Slide&) {
                    const qsizetype count = document.lesson().slides.size();
                    const std::array enabled{count < kMostSlides, count < kMostSlides, document.index() > 0,
                                             document.index() + 1 < count, count > 1};
                    for (int i = 0; i < buttons.size(); ++i)
                        buttons[i]->setEnabled(enabled.at(i));
                });
}

void addWords(ToolForm& form, const QString& id, const QString& label, int lines,
              const std::function<QString&(Lesson&, int)>& field) {
    Document& document = form.workspace.document;
    auto* editor = new QPlainTextEdit;
    editor->setObjectName(id);
    editor->setPlaceholderText(label);
    editor->setAccessibleName(label);
    editor->setTabChangesFocus(true);
    editor->setUndoRedoEnabled(false);
    editor->setVerticalScrollBarPolicy(lines == 1 ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    editor->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    editor->setLineWrapMode(lines == 1 ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    editor->setFixedHeight(qRound(form.workspace.look().px(12 + 17 * lines)));
    QObject::connect(editor, &QPlainTextEdit::textChanged, &form, [=, &document] {
        QString text = editor->toPlainText().left(kMostCharacters);
        if (lines == 1)
            text.remove(u'\n');
        document.editLesson(label, [&](Lesson& lesson, int& index) { field(lesson, index) = text; }, id);
        if (text == editor->toPlainText())
            return;
        editor->setPlainText(text);
        editor->moveCursor(QTextCursor::End);
    });
    form.add(editor, [=, &document](const Slide& slide) {
        Lesson current{document.lesson().title, {}, {slide}};
        const QSignalBlocker quiet(editor);
        if (const QString& text = field(current, 0); editor->toPlainText() != text)
            editor->setPlainText(text);
    });
}

/// A button with a menu of ticks, made afresh each time that it opens.
QToolButton* tickMenu(ToolForm& form, const QString& label, const ToolForm::Get<std::vector<Choice>>& choices,
                      const ToolForm::Get<QStringList>& get, const ToolForm::Set<QStringList>& set) {
    Document& document = form.workspace.document;
    QToolButton* button = toolButton({}, label);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, &form, [=, &document] {
        menu->clear();
        for (const Choice& choice : choices(document.slide())) {
            QAction* action = menu->addAction(choice.label, menu, [=, &document, id = choice.id](bool on) {
                document.edit(label, [&](Slide& slide) {
                    QStringList ticked = get(slide);
                    // In its usual place, without disturbing an order that the lesson has chosen.
                    const QStringList usual = idsOf(choices(slide));
                    const auto later = std::ranges::find_if(
                        ticked, [&](const QString& each) { return usual.indexOf(each) > usual.indexOf(id); });
                    if (on)
                        ticked.insert(later - ticked.begin(), id);
                    else
                        ticked.removeAll(id);
                    set(slide, ticked);
                });
            });
            action->setCheckable(true);
            action->setChecked(get(document.slide()).contains(choice.id));
        }
    });
    return button;
}

} // namespace

void buildSlideTool(ToolForm& form) {
    addWords(form, "lesson_title", WindowTr::tr("Title of the lesson"), 1,
             [](Lesson& lesson, int) -> QString& { return lesson.title; });
    addSlideList(form);
    addWords(form, "title", WindowTr::tr("Title of the slide"), 1,
             [](Lesson& lesson, int index) -> QString& { return lesson.slides[index].title; });
    addWords(form, "question", WindowTr::tr("Question for the class"), 3,
             [](Lesson& lesson, int index) -> QString& { return lesson.slides[index].question; });
    addWords(form, "notes", WindowTr::tr("Your own notes, never shown to the class"), 3,
             [](Lesson& lesson, int index) -> QString& { return lesson.slides[index].notes; });
    const auto parameters = [](const Slide& slide) {
        std::vector<Choice> choices;
        for (const Parameter& parameter : settables(slide.model()))
            choices.push_back({parameter.id, parameter.label});
        return choices;
    };
    form.addRow({tickMenu(form, WindowTr::tr("Starts hidden"), hideableItems, &Slide::hidden,
                          [](Slide& slide, const QStringList& ids) { slide.hidden = ids; }),
                 tickMenu(form, WindowTr::tr("Controls shown"), parameters, &Slide::shownControls,
                          [](Slide& slide, const QStringList& ids) { slide.controls = ids; }),
                 nullptr});
}

} // namespace arcwise
