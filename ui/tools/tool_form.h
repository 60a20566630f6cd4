// What tools are built from, and the list of them.
#pragma once

#include "views/controls/parameter_row.h"

#include <QCheckBox>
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
    /// What is added from now on is shown, and its getter called, only while this holds.
    void when(Get<bool> condition = {}) { m_condition = std::move(condition); }
    void add(QWidget* widget, const std::function<void(const Slide&)>& sync = {});
    QWidget* addRow(const QList<QWidget*>& widgets, const std::function<void(const Slide&)>& sync = {});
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
    /// A button that edits the slide and frames the result afresh.
    QPushButton* editButton(const QString& id, const QString& label, const Document::SlideEdit& change);

    const QList<Finding::Topic>& topics() const { return m_topics; }
    void sync();

private:
    QVBoxLayout* m_layout;
    Get<bool> m_condition;
    std::vector<std::function<void(const Slide&)>> m_syncs;
    QList<Finding::Topic> m_topics;
};

/// Something that appears beside the stage when asked for.
struct Tool {
    QString id;
    QString name;
    std::function<void(ToolForm&)> build;
    std::function<bool(const Model&)> suits = [](const Model&) { return true; };
    /// The stage's Add menu leads to it, so the Tools menu lists it apart.
    bool added = false;
};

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
/// The parameters that are numbers, and the results, by their labels.
std::vector<Choice> parameterChoices(const Model& model);
std::vector<Choice> resultChoices(const Model& model);

} // namespace arcwise
