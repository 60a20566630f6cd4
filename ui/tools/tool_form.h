// The form from which tools are built, and the list of tools.
#pragma once

#include "views/controls/parameter_row.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwise {

/// A column of controls, each tied to the current slide by a getter and a setter.
class ToolForm : public QWidget {
    Q_OBJECT
public:
    template <typename T>
    using Get = std::function<T(const Slide&)>;
    template <typename T>
    using Set = std::function<void(Slide&, T)>;

    explicit ToolForm(Workspace& workspace);

    Workspace& workspace;

    const Model& model() const { return *workspace.viewModel().model; }
    /// Controls added after this call are shown, and their getters called, only while `condition` holds.
    void when(Get<bool> condition = {}) { m_condition = std::move(condition); }
    void add(QWidget* widget, const std::function<void(const Slide&)>& sync = {});
    QWidget* addRow(const QList<QWidget*>& widgets, const std::function<void(const Slide&)>& sync = {});
    /// A row with one `editButton`.
    void addButton(const QString& id, const QString& label, const Document::SlideEdit& change);
    /// A label whose text depends on the slide.
    void addLabel(const QString& id, QPalette::ColorRole role, const Get<QString>& text);
    void addHint(const QString& text);
    void addHeading(const QString& text);
    /// Moves the last control to the end of the row before it.
    void joinLastTwo();
    void addCheck(const QString& id, const QString& label, const Get<bool>& get, const Set<bool>& set);
    /// With no label the list takes the whole row. A choice with no id is a prompt, and is shown faintly.
    void addChoice(const QString& id, const QString& label, const std::vector<Choice>& choices, const Get<QString>& get,
                   const Set<QString>& set);
    /// The row is made again when the parameter's id or unit changes.
    /// `prepare` is called on each new row, and `refresh` before each value is shown.
    void addNumber(const Get<Parameter>& parameter, const Get<double>& get, const Set<double>& set,
                   const std::function<void(ParameterRow&)>& prepare = {},
                   const std::function<void(ParameterRow&, const Slide&)>& refresh = {});
    void addNumber(const Parameter& parameter, const Get<double>& get, const Set<double>& set);
    /// A field, with no slider, for one of the model's own parameters.
    void addParameter(const QString& id);
    void addFindings(Finding::Topic topic);
    QPushButton* button(const QString& id, const QString& label, const std::function<void()>& action);
    /// A button that edits the slide and refits the axes.
    QPushButton* editButton(const QString& id, const QString& label, const Document::SlideEdit& change);

    /// A field that edits the slide at each keystroke. `editName` names the undo step.
    QLineEdit* textField(const QString& id, const QString& editName, const Set<QString>& set);
    /// Edits the slide, and reports a refusal to the user.
    void edit(const QString& name, const Document::SlideEdit& change, const QString& mergeKey = {});

    const QList<Finding::Topic>& topics() const { return m_topics; }
    void sync();

private:
    QVBoxLayout* m_layout;
    Get<bool> m_condition;
    std::vector<std::function<void(const Slide&)>> m_syncs;
    QList<Finding::Topic> m_topics;
};

/// A panel of controls that the user can open beside the stage.
struct Tool {
    QString id;
    QString name;
    std::function<void(ToolForm&)> build;
    std::function<bool(const Model&)> suits = [](const Model&) { return true; };
};

/// The first nine have the shortcuts Ctrl+1 to Ctrl+9.
std::vector<Tool> tools();
void buildSolveTool(ToolForm& form);
void buildTargetTool(ToolForm& form);
void buildSweepTool(ToolForm& form);
void buildShortcutTool(ToolForm& form);
void buildDataTool(ToolForm& form);
void buildSlideTool(ToolForm& form);
void buildClaimTool(ToolForm& form);
void buildCurveTool(ToolForm& form);
void buildSurfaceTool(ToolForm& form);
void buildBodiesTool(ToolForm& form);
void buildObserverTool(ToolForm& form);
void buildScatterTool(ToolForm& form);
void buildPhotoTool(ToolForm& form);
void buildDiagramTool(ToolForm& form);
/// The continuous parameters, and the results, as choices for a list.
std::vector<Choice> parameterChoices(const Model& model);
std::vector<Choice> resultChoices(const Model& model);
std::vector<Choice> afterPrompt(const QString& prompt, std::vector<Choice> choices);
/// Leaves the cursor alone if the field already holds the text.
void showFieldText(QLineEdit& field, const QString& text);

template <typename Part>
bool hasPart(const Slide& slide) {
    return slide.part<Part>().has_value();
}

template <typename Part>
Part partOrDefault(const Slide& slide) {
    return slide.part<Part>().value_or(Part{});
}

} // namespace arcwise
