//! The jobs of the Learn view.
