# conda env create -f environment.yml && conda activate xueji && xueji
name: xueji
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  - pip:
      - --constraint pins/run.txt
      - .
