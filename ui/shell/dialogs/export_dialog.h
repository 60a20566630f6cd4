// The dialog that makes a picture of the slide.
#pragma once

#include "platform/file_access.h"
#include "render/pages/export.h"
#include "render/pages/figure_size.h"
#include "state/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace arcwise {

class FigurePreview;
class SizeFields;

/// Chooses a figure with a live preview, and saves, copies, drags or prints it.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Workspace& workspace, SpaceRenderer renderer, QWidget* parent);

    /// While this dialog is not shown, it copies the charts.
    void copy();
    /// The slide's video as an MP4, with the model drawn over it.
    void chooseAnnotatedClip();
    /// Prints the page with everything, without showing this dialog.
    void printPage();

private:
    void listChoices();
    void layOut();
    /// Restores the remembered choices, except those that `SizeFields` keeps.
    void recall();
    bool suggestsScenery() const;
    bool suggestsCursor() const;
    void chooseView(FigureView view);
    ViewModel viewModel() const;
    FigureOptions options() const;
    QString suffix() const { return m_format->currentData().toString(); }
    void adaptToFormat();
    /// Fills in the default size, unless the user has typed one.
    void chooseSize();
    void refresh();
    /// Returns why the figure cannot be made, if it cannot.
    std::optional<SizeFault> showPreview(FigureOptions shown);
    SaveRequest saveRequest() const;
    void drag();
    void save();
    /// `parent` is the parent of the print dialogs.
    void print(QWidget* parent);
    void remember(const QString& format) const;

    Workspace& m_workspace;
    SpaceRenderer m_renderer;
    QComboBox* m_view = new QComboBox;
    QComboBox* m_format = new QComboBox;
    QComboBox* m_theme = new QComboBox;
    SizeFields* m_size = nullptr;
    QLineEdit* m_title = new QLineEdit;
    QCheckBox* m_values;
    QCheckBox* m_equations;
    QCheckBox* m_cursor;
    QCheckBox* m_blank;
    QCheckBox* m_scenery;
    QCheckBox* m_video;
    FigurePreview* m_preview = nullptr;
    /// What the preview's pages paint.
    ViewModel m_previewed;
    QLabel* m_status;
    QList<QPushButton*> m_actions;
};

} // namespace arcwise
