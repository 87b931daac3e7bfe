pub(super) fn count_cell_render() {}
