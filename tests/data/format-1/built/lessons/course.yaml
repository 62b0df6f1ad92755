title: A small course
