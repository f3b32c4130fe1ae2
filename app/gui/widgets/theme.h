#pragma once

#include "graph/changes.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace stagescope::gui {

/// The colours that the palette has no role for. None is ever the only signal.
struct Theme {
    QColor canvas, card, border, text, faint, edge, selection;
    QColor added, changed, removed;
    QColor good, warning, bad;
    QColor cmx, shape;

    const QColor& of(ChangeKind kind) const {
        return kind == ChangeKind::Added ? added : kind == ChangeKind::Removed ? removed : changed;
    }
};

/// The light or the dark one, as the application's palette is.
const Theme& theme();
void setDarkTheme(bool dark);
bool isDarkTheme();

/// White text can be read on all of these.
QColor engineColour(StageCategory engine);
/// From dark blue at 0 to yellow at 1, rising in lightness so that it needs no colour vision.
QColor heatColour(double level);
/// The level of a relative error: from 0 for 0.01% to 1 for 100%, on a logarithmic scale.
double errorLevel(double error);
/// Black or white.
QColor textColourOn(const QColor& fill);
QColor blended(const QColor& from, const QColor& to, double share);

QFont pixelFont(int pixels, bool bold = false);
/// One of resources/icons, in the theme's colour for text.
QIcon icon(const QString& name);

} // namespace stagescope::gui
