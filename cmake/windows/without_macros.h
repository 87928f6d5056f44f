#pragma once

// Qt's OpenGL headers include windows.h, which defines these ordinary words as macros.
#include <QtCore/qt_windows.h>

#undef far
#undef near
