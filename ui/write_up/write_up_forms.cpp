#include "write_up/write_up_forms.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "platform/spoken.h"
#include "render/handouts/lab_figures.h"
#include "views/controls/widgets.h"
#include "views/figure/form_dialog.h"

#include <QPlainTextEdit>

namespace arcwise {
namespace {

Document::SlideEdit onWriteUp(const std::function<void(WriteUp&)>& change) {
    return [change](Slide& slide) {
        WriteUp writeUp = writeUpOf(slide);
        change(writeUp);
        slide.part<WriteUp>() = writeUp;
    };
}

/// The report's texts belong to all the trials of the lab.
Failure setReportText(Document& document, const QString& name, QString WriteUp::* text, const QString& typed) {
    const auto change = [&](Lesson& lesson, int& index) {
        for (const int trial : trialsWith(lesson, index))
            onWriteUp([&](WriteUp& writeUp) { writeUp.*text = typed; })(lesson.slides[trial]);
    };
    return document.editLesson(name, change, name);
}

void addTextLine(ToolForm& form, const QString& id, const QString& label, QString WriteUp::* text) {
    auto* field = named(new QLineEdit, id, label);
    QObject::connect(field, &QLineEdit::textEdited, &form, [=, &form](const QString& typed) {
        form.workspace.report(setReportText(form.workspace.document, label, text, typed));
    });
    field->setMaxLength(200);
    form.addRow({new QLabel(label), field}, [=](const Slide& slide) { showFieldText(*field, writeUpOf(slide).*text); });
}

void addTextBox(ToolForm& form, const QString& id, const QString& label,
                const std::function<QString(const WriteUp&)>& get, const std::function<Failure(const QString&)>& set) {
    auto* box = named(new QPlainTextEdit, id, label);
    box->setTabChangesFocus(true);
    box->setFixedHeight(qRound(form.workspace.look().px(104)));
    form.addHeading(label);
    QLabel* refusal = plainLabel({}, QPalette::BrightText);
    QObject::connect(box, &QPlainTextEdit::textChanged, &form, [=, &form] {
        const Failure failure = set(box->toPlainText());
        refusal->setText(failure ? WindowTr::tr("That would make the text too long, so it was not added.") : QString());
        form.sync();
    });
    form.add(box, [=](const Slide& slide) {
        const QSignalBlocker quiet(box);
        if (const QString text = get(writeUpOf(slide)); text != box->toPlainText())
            box->setPlainText(text);
    });
    form.add(refusal, [refusal](const Slide&) { setShown(*refusal, !refusal->text().isEmpty()); });
}

/// Waits for a pause, since the text changes with every key.
void announceOnceSettled(ToolForm& form, const std::function<QString()>& text) {
    auto* pause = new QTimer(&form);
    pause->setSingleShot(true);
    pause->setInterval(900);
    QObject::connect(&form.workspace.document, &Document::changed, pause, qOverload<>(&QTimer::start));
    pause->callOnTimeout(&form, [&form, text, said = text()]() mutable {
        if (std::exchange(said, text()) != said && form.isVisible())
            announce(form, speechOf({{.words = said}}));
    });
}

/// A label that takes no room while it has no text.
void addRemark(ToolForm& form, const QString& id, QPalette::ColorRole role, const std::function<QString()>& text) {
    form.when([text](const Slide&) { return !text().isEmpty(); });
    form.addLabel(id, role, [text](const Slide&) { return text(); });
    form.when();
    announceOnceSettled(form, text);
}

void addAxes(ToolForm& form, const ShownLab& lab) {
    const auto listFor = [&form](const QString& id, const QString& name, QString WriteUp::* axis) {
        auto* list = named(new QComboBox, id, name);
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(list, &QComboBox::activated, &form, [=, &form] {
            form.edit(name, onWriteUp([&](WriteUp& writeUp) { writeUp.*axis = list->currentText(); }));
        });
        return list;
    };
    QComboBox* y = listFor("lab_y", WindowTr::tr("Vertical axis"), &WriteUp::y);
    QComboBox* x = listFor("lab_x", WindowTr::tr("Horizontal axis"), &WriteUp::x);
    for (QComboBox* list : {y, x})
        form.addRow({new QLabel(list->accessibleName()), list}, [list, x, &lab](const Slide&) {
            list->clear();
            for (const LabColumn& column : lab.analysis.table.columns)
                list->addItem(column.name);
            list->setCurrentText((list == x ? lab.analysis.x : lab.analysis.y).name);
        });
}

void addLabNumber(ToolForm& form, const Quantity& quantity, Interval allowed,
                  const std::function<double(const WriteUp&)>& get, const std::function<void(WriteUp&, double)>& set) {
    form.addNumber(
        Parameter{quantity, 0, allowed, {}}, [get](const Slide& slide) { return get(writeUpOf(slide)); },
        [set](Slide& slide, double value) { onWriteUp([&](WriteUp& writeUp) { set(writeUp, value); })(slide); });
}

void addRange(ToolForm& form, const ShownLab& lab) {
    const auto timeAt = [&lab](bool isLast) {
        const std::vector<double>& times = lab.analysis.table.times();
        return times.empty() ? 0 : std::round(1000 * (isLast ? times.back() : times.front())) / 1000;
    };
    addLabNumber(
        form, {"lab_from", "t_1", Unit::Second, WindowTr::tr("From")}, {-1e15, 1e15},
        [=](const WriteUp& writeUp) { return writeUp.from.value_or(timeAt(false)); },
        [](WriteUp& writeUp, double t) { writeUp.from = t; });
    addLabNumber(
        form, {"lab_to", "t_2", Unit::Second, WindowTr::tr("To")}, {-1e15, 1e15},
        [=](const WriteUp& writeUp) { return writeUp.to.value_or(timeAt(true)); },
        [](WriteUp& writeUp, double t) { writeUp.to = t; });
}

void addMeaning(ToolForm& form, const ShownLab& lab) {
    const auto question = [](const Slide& slide) {
        return writeUpOf(slide).curve == FittedCurve::Parabola ? WindowTr::tr("What does a represent?")
                                                               : WindowTr::tr("What does the gradient represent?");
    };
    addRemark(form, "lab_fit", QPalette::WindowText,
              [&] { return fitLines(lab.analysis, form.workspace.document.format()).join(u'\n'); });
    form.when([&lab](const Slide&) { return lab.analysis.fit.has_value(); });
    form.addLabel({}, QPalette::WindowText, question);
    QLineEdit* meaning =
        form.textField("lab_meaning", WindowTr::tr("Write-up"), [](Slide& slide, const QString& typed) {
            onWriteUp([&](WriteUp& writeUp) { writeUp.meaning = typed; })(slide);
        });
    meaning->setMaxLength(200);
    meaning->setPlaceholderText(WindowTr::tr("A formula in g"));
    form.add(meaning, [=](const Slide& slide) {
        meaning->setAccessibleName(question(slide));
        showFieldText(*meaning, writeUpOf(slide).meaning);
    });
    addRemark(form, "lab_result", QPalette::Link, [&] {
        const Format& format = form.workspace.document.format();
        const std::optional<LabResult>& result = lab.analysis.result;
        return !result ? QString()
               : lab.advice.isConfident()
                   ? "g = " + gravityText(*result, format)
                   : PageTr::tr("g ≈ %1 m/s², not reliable").arg(format.trimmed(result->gravity, 2));
    });
    addRemark(form, "lab_hint", QPalette::PlaceholderText,
              [&] { return (QStringList{lab.analysis.hint} + lab.advice.doubts).join(u' ').trimmed(); });
}

/// Empty for a single trial.
QString trialsText(const Document& document) {
    const QList<int> trials = trialsWith(document.lesson(), document.index());
    if (trials.size() < 2)
        return {};
    QStringList lines;
    QList<LabResult> results;
    for (const int trial : trials) {
        const Expected<LabResult> result = trialResultOf(document.lesson().slides[trial]);
        if (result)
            results << *result;
        lines << PageTr::tr("Trial %1: %2")
                     .arg(lines.size() + 1)
                     .arg(result ? "g = " + gravityText(*result, document.format()) : result.problem().message);
    }
    if (results.size() > 1)
        lines << PageTr::tr("Mean: g = %1").arg(gravityText(meanOf(results), document.format()));
    return lines.join(u'\n');
}

void addTrialControls(ToolForm& form) {
    Workspace& workspace = form.workspace;
    form.addLabel("lab_trials", QPalette::WindowText, [&](const Slide&) { return trialsText(workspace.document); });
    form.addRow({form.button("add_trial", WindowTr::tr("Add another trial"),
                             [&] {
                                 workspace.report(
                                     workspace.document.editLesson(WindowTr::tr("Add another trial"), addTrial));
                                 emit workspace.toolRequested("data");
                             }),
                 nullptr});
    form.addHint(WindowTr::tr("Each trial has its own slide, for its own video or table."));
}

} // namespace

void buildColumnsForm(ToolForm& form, const ShownLab& lab) {
    addTextBox(
        form, "lab_columns", WindowTr::tr("Calculated columns"),
        [](const WriteUp& writeUp) { return writeUp.columns.join(u'\n'); },
        [&](const QString& text) {
            const QStringList lines = text.isEmpty() ? QStringList() : text.split(u'\n');
            return form.workspace.document.edit(WindowTr::tr("Calculated columns"),
                                                onWriteUp([&](WriteUp& writeUp) { writeUp.columns = lines; }),
                                                "lab_columns");
        });
    form.addHint(WindowTr::tr("Write one formula on each line, such as:\nt^2\nh = 1.5 - y"));
    addRemark(form, "lab_problems", QPalette::BrightText, [&] { return lab.analysis.table.problems.join(u'\n'); });
    form.addHeading(WindowTr::tr("Uncertainty of each reading"));
    addLabNumber(
        form, {"lab_time_error", "Δt", Unit::Second, WindowTr::tr("Time")}, {0, 1e6},
        [](const WriteUp& writeUp) { return writeUp.timeError; },
        [](WriteUp& writeUp, double error) { writeUp.timeError = error; });
    addLabNumber(
        form, {"lab_position_error", "Δy", Unit::Metre, WindowTr::tr("Position")}, {0, 1e12},
        [&](const WriteUp&) { return lab.analysis.table.positionError; },
        [](WriteUp& writeUp, double error) { writeUp.positionError = error; });
    form.addHint(WindowTr::tr("These give the error bars. Until you enter one, the scatter of the points is used."));
    form.when([](const Slide& slide) { return !slide.part<Film>(); });
    form.addNumber(
        Parameter{
            {"lab_scale_error", "", Unit::None, WindowTr::tr("Uncertainty of the length scale (%)")}, 0, {0, 50}, {}},
        [](const Slide& slide) { return 100 * partOrDefault<Measurements>(slide).scaleError; },
        [](Slide& slide, double percent) {
            if (slide.part<Measurements>())
                slide.part<Measurements>()->scaleError = percent / 100;
        });
}

void buildGraphForm(ToolForm& form, const ShownLab& lab) {
    addAxes(form, lab);
    addRange(form, lab);
    const QStringList names = fittedCurveNames();
    form.addChoice(
        "lab_curve", WindowTr::tr("Fit"),
        {{names[0], WindowTr::tr("None")},
         {names[1], WindowTr::tr("Straight line")},
         {names[2], WindowTr::tr("Line through the origin")},
         {names[3], WindowTr::tr("Parabola")}},
        [names](const Slide& slide) { return names.at(static_cast<int>(writeUpOf(slide).curve)); },
        [names](Slide& slide, const QString& name) {
            onWriteUp([&](WriteUp& writeUp) { writeUp.curve = static_cast<FittedCurve>(names.indexOf(name)); })(slide);
        });
    addMeaning(form, lab);
    addTrialControls(form);
}

void buildReportForm(ToolForm& form) {
    addTextLine(form, "lab_title", WindowTr::tr("Title"), &WriteUp::title);
    addTextLine(form, "lab_student", WindowTr::tr("Name"), &WriteUp::student);
    for (const auto& [id, label, text] : {std::tuple{"lab_aim", PageTr::tr("Aim"), &WriteUp::aim},
                                          {"lab_method", PageTr::tr("Method"), &WriteUp::method},
                                          {"lab_conclusion", PageTr::tr("Conclusion"), &WriteUp::conclusion}})
        addTextBox(
            form, id, label, [text = text](const WriteUp& writeUp) { return writeUp.*text; },
            [&form, label = label, text = text](const QString& typed) {
                return setReportText(form.workspace.document, label, text, typed);
            });
    form.when(hasPart<Film>);
    form.addCheck(
        "lab_strobe", WindowTr::tr("Include the strobe picture"),
        [](const Slide& slide) { return writeUpOf(slide).showsStrobe; },
        [](Slide& slide, bool on) { onWriteUp([&](WriteUp& writeUp) { writeUp.showsStrobe = on; })(slide); });
    form.when([&](const Slide& slide) {
        return slide.part<Film>() && writeUpOf(slide).showsStrobe && !form.workspace.viewModel().stage.scenery.clip;
    });
    form.addHint(WindowTr::tr("The video is not on this computer, so the strobe picture is left out."));
}

} // namespace arcwise
