int most = 1;
