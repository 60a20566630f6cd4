#include "tools/photo_tool.h"

#include "base/tr.h"
#include "lesson/features/scenery_choice.h"
#include "render/scenery/photo_picture.h"
#include "tools/tool_form.h"

namespace arcwise {

void takePhoto(Workspace& workspace, QWidget* parent, const PickedFile& file) {
    const Expected<Photo> photo = workspace.viewModel().model->spatial
                                      ? unmet(WindowTr::tr("A photograph cannot stand behind a 3D scene."))
                                  : file.bytes ? photoFrom(*file.bytes, file.name, workspace.viewModel().stage.extent)
                                               : file.bytes.problem();
    const auto place = [&](Slide& slide) {
        slide.part<Film>().reset();
        slide.part<Photo>() = *photo;
    };
    if (!showProblem(parent, photo ? workspace.document.replace(WindowTr::tr("Photograph"), place) : photo.problem()))
        return;
    workspace.setGraphPaper(false);
    emit workspace.toolRequested(kPhotoTool);
}

void buildPhotoTool(ToolForm& form) {
    Workspace& workspace = form.workspace;
    const auto choose = [&workspace, &form] {
        pickFile(form.window(), WindowTr::tr("Photograph"),
                 WindowTr::tr("Pictures") + " (*." + photoFormats().join(" *.") + u')', kPictureMegabytes,
                 [&workspace, window = form.window()](const PickedFile& file) { takePhoto(workspace, window, file); });
    };
    form.addRow({form.button("choose_photo", WindowTr::tr("Choose a photograph…"), choose), nullptr});
    form.when([](const Slide& slide) { return !slide.part<Photo>(); });
    form.addHint(WindowTr::tr(
        "Or drop one on the window. One that is taken square on to the motion has the same scale all over."));
    form.when([](const Slide& slide) { return slide.part<Photo>() && pictureOf(*slide.part<Photo>()).isNull(); });
    form.addHint(WindowTr::tr("This slide's photograph is damaged, and cannot be shown."));

    form.when(hasPart<Photo>);
    form.addHint(
        WindowTr::tr("Drag the two points on to the ends of something whose length you know, and type that length."));
    form.addNumber(
        Parameter{
            {"photo_distance", "d", Unit::Metre, WindowTr::tr("Between the points"), Hue::Other}, 1, {1e-6, 1e12}, {}},
        [](const Slide& slide) { return roundedToFigures(slide.part<Photo>()->distance(), 6); },
        [](Slide& slide, double distance) {
            if (std::optional<Photo>& photo = slide.part<Photo>())
                setPhotoDistance(*photo, distance);
        });
    const auto moveToOrigin = [](Slide& slide) {
        if (std::optional<Photo>& photo = slide.part<Photo>())
            photo->corner = -photo->marks[0] * photo->width;
    };
    form.addRow(
        {form.editButton("photo_origin", WindowTr::tr("First point to the origin"), moveToOrigin),
         form.editButton("photo_remove", WindowTr::tr("Remove"), [](Slide& slide) { slide.part<Photo>().reset(); }),
         nullptr});
}

} // namespace arcwise
